// Changes an element in place until it equals a freshly served one. What stays the same is not
// touched, so it keeps its focus, its scroll position and any selected text.

// The browser and the scripts set these, and the server does not know them.
const LOCAL_ATTRIBUTES = new Set(["open", "aria-busy", "inert", "style"]);

function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

// The inside of an element that matches `spared` is left as it is.
function morph(node, fresh, spared) {
  if (node.isEqualNode(fresh)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  morphAttributes(node, fresh);
  if (!node.matches(spared)) morphChildren(node, fresh, spared);
}

function morphAttributes(element, fresh) {
  const names = new Set([...element.getAttributeNames(), ...fresh.getAttributeNames()]);
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (LOCAL_ATTRIBUTES.has(name) || value === element.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

// Not node.id, which a form's field named "id" would hide.
function kindOf(node) {
  return `${node.nodeName}#${node.getAttribute?.("id") ?? ""}`;
}

function morphChildren(parent, fresh, spared) {
  const unused = Map.groupBy(parent.childNodes, kindOf);
  const pairs = [...fresh.childNodes].map((child) => [unused.get(kindOf(child))?.shift(), child]);
  for (const node of [...unused.values()].flat()) node.remove();

  // Text is moved around the elements, because an element that is moved loses the focus.
  let next = parent.firstChild;
  for (const [kept, child] of pairs) {
    const node = kept ?? document.importNode(child, true);
    while (kept?.nodeType === Node.ELEMENT_NODE && next !== kept && isText(next)) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (kept) morph(kept, child, spared);
  }
}

function isText(node) {
  return node?.nodeType === Node.TEXT_NODE;
}
