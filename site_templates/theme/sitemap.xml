{#- Empty, so none is written: MkDocs's own holds the day's date, and two builds would differ. -#}
