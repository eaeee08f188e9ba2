"""What a file's name alone tells: that some program left it behind, or that Windows cannot hold it."""

import re

_SCRATCH = re.compile(
    r"""
    \.[_\#].*                               # macOS's attributes, Emacs's lock
    | \.(?!.*\.ya?ml$).*                    # anything else hidden: Vim's swap, LibreOffice's lock, .DS_Store
    | .*~ | \#.*\# | ~\$.* | 4913           # backups, Emacs's autosave, Office's lock, Vim's test of a folder
    | .*\.(?:sw[a-p]|crswap|te?mp|bak|orig|save(?:\.\d+)?)
    | .*___jb_(?:tmp|old)___ | .*\.sb-\w+-\w+            # JetBrains and TextEdit, halfway through a save
    | .*[:\uf03a]zone\.identifier                        # Windows's mark on a download, as WSL shows it
    | (?:eh)?thumbs\.db | desktop\.ini | __macosx | icon\r | @eadir
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DEVICE = re.compile("con|prn|aux|nul|(?:com|lpt)[0-9¹²³]")
WINDOWS_CANNOT = "Windows keeps that name for a device, so nobody there could download the rules."


def is_scratch(name: str) -> bool:
    """Whether an editor or the system made this file or folder for its own use."""
    return bool(_SCRATCH.fullmatch(name))


def is_device(slug: str) -> bool:
    """A slug has no capitals, dots or signs, so this is the only way in which Windows can refuse one."""
    return bool(_DEVICE.fullmatch(slug))
