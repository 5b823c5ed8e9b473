// Runs before every page. A time ends once the frame that shows the selector has been drawn.

window.shown = async (selector) => {
  const deadline = performance.now() + 30_000;
  do {
    if (performance.now() > deadline) throw new Error(`${selector} was never shown`);
    await new Promise(requestAnimationFrame);
  } while (!document.querySelector(selector));
  await new Promise((drawn) => setTimeout(drawn));
  return performance.now();
};

window.timeNext = (type, selector) => {
  document.documentElement.removeAttribute("data-saved");
  window.took = new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true })).then(
    async ({ timeStamp }) => (await shown(selector)) - timeStamp,
  );
};

// Nothing on the page tells that a version has reached the disk.
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  const saved = () => document.documentElement.setAttribute("data-saved", "");
  if (String(key).startsWith("version")) this.transaction.addEventListener("complete", saved);
  return put.call(this, value, key);
};

/** Gives a task's version `count` older copies, a day apart so that none is thinned out. */
window.padHistory = async (task, count) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("blockladder"));
  const records = (await done(indexedDB.open(name))).transaction("records", "readwrite").objectStore("records");
  const key = (await done(records.getAllKeys())).find((key) => new RegExp(`^version\n.*\n${task}\n`).test(key));
  const version = await done(records.get(key));
  for (let copy = 1; copy <= count; copy++) {
    const [at, program] = [version.at - copy * 86_400_000, `${version.program}${" ".repeat(copy)}`];
    await done(records.put({ ...version, id: version.id + copy, at, order: at, program }, key + copy));
  }
};
