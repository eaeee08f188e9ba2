// Redraws in place, so that the focus, half-typed text and open folds all stay as they are.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchNode(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  patchAttributes(old, fresh);
  patch(old, [...fresh.childNodes]);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("[data-field], [data-change]") && old !== document.activeElement) old.value = value;
}

/** Makes `parent` hold these children. Two with the same tag and `data-key` count as the same one. */
export function patch(parent, children) {
  const spare = new Map();
  for (const old of parent.childNodes) spare.set(keyOf(old), [...(spare.get(keyOf(old)) ?? []), old]);
  const wanted = children.map((fresh) => {
    const old = spare.get(keyOf(fresh))?.shift();
    if (old) patchNode(old, fresh);
    return old ?? fresh;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}
