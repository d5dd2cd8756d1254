// Some hosts show the page at /game, with no final slash, so its files are looked for one folder
// too high. The build puts this script into the page itself, after guard.js, since no file
// of ours can be reached then.

const hasGuardRun = "guarded" in document.documentElement.dataset;
if (!hasGuardRun && !/(\/|\.html?)$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
  // Writing the tags again keeps the order in which the parser runs the scripts.
  for (const tag of document.querySelectorAll("link, script[src^='assets/']")) {
    tag.remove();
    document.write(tag.outerHTML);
  }
}
