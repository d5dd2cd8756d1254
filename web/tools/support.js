// Looks up what a finished style sheet or script uses in MDN's tables of browser support.
//
// A style sheet may use a newer feature inside `@supports`. A script may use one that it calls
// with `?.`, or for which it asks with `"name" in thing`.

import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

/** @import { CompatData, Identifier, BrowserName } from "@mdn/browser-compat-data" */
/** @import { CssNode } from "css-tree" */
/** @typedef {[name: string, meanings: (Identifier | undefined)[]]} Use */

/** @type {CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const INTERFACES = /** @type {Record<string, Identifier>} */ ({ ...api, ...javascript.builtins });
INTERFACES.NumberFormat = javascript.builtins.Intl.NumberFormat;
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window" };
const CSS_FUNCTIONS = [css.types, css.types.color, css.types.gradient, css.types["basic-shape"]];
// The page works as well where these are ignored.
const OPTIONAL_PROPERTIES = ["font-family", "forced-color-adjust", "scrollbar-width"];
// Python's methods, whose names a browser's interfaces also have.
const FOREIGN_METHODS = ["install"];

/**
 * @param {string} path
 * @param {string} code
 * @param {string[]} browsers As browserslist gives them.
 * @returns {Set<string>} A sentence for each feature that one of the browsers lacks.
 */
export function findUnsupported(path, code, browsers) {
  const problems = new Set();
  // Safari for iOS has the same engine, and lacks only what needs a mouse.
  const engines = browsers.filter((browser) => !browser.startsWith("ios_saf"));
  for (const [name, meanings] of path.endsWith(".css") ? usesOfStyles(code) : usesOfScript(code)) {
    const known = meanings.flatMap((meaning) => (meaning?.__compat ? [meaning] : []));
    const lacking = engines.filter((browser) => !known.some((one) => isSupported(one, browser)));
    if (known.length > 0 && lacking.length > 0) {
      problems.add(`${name} does not work in ${lacking.join(" or ")}`);
    }
  }
  return problems;
}

/**
 * @param {Identifier} feature
 * @param {string} browser
 */
function isSupported(feature, browser) {
  const [name, version] = browser.split(" ");
  const statements = [feature.__compat?.support[/** @type {BrowserName} */ (name)] ?? []].flat();
  return statements.some(
    ({ version_added: added, flags }) =>
      added && !flags && Number(added.replace("≤", "")) <= Number(version),
  );
}

/** @param {string} code */
function usesOfStyles(code) {
  /** @type {Use[]} */
  const uses = [];
  walk(parseStyles(code, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && OPTIONAL_PROPERTIES.includes(node.property))
      return walk.skip;
    uses.push(...usesOfStyleNode(node, this.declaration?.property ?? ""));
    return undefined;
  });
  return uses;
}

/**
 * @param {CssNode} node
 * @param {string} property The one in whose value the node stands.
 * @returns {Use[]}
 */
function usesOfStyleNode(node, property) {
  switch (node.type) {
    case "Atrule":
      return [[`@${node.name}`, [css["at-rules"][node.name]]]];
    case "Feature":
      return [[`(${node.name})`, [css["at-rules"].media[node.name]]]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [[`:${node.name}`, [css.selectors[node.name]]]];
    case "Declaration":
      return node.property.startsWith("-")
        ? []
        : [[node.property, [css.properties[node.property]]]];
    case "Identifier":
      return [[`${property}: ${node.name}`, [css.properties[property]?.[node.name]]]];
    case "Dimension":
      return [[`the unit ${node.unit}`, [css.types.length[node.unit]]]];
    case "Function": {
      const { first } = node.children;
      if (first?.type === "Identifier" && first.name === "from") {
        return [[`${node.name}(from …)`, [css.types.color[node.name]?.relative_syntax]]];
      }
      return [[`${node.name}()`, CSS_FUNCTIONS.map((group) => group[node.name])]];
    }
    default:
      return [];
  }
}

/**
 * Without types, a method is known only by its name: it passes if any interface has it in time.
 * @param {string} code
 */
function usesOfScript(code) {
  /** @type {Use[]} */
  const uses = [];
  const exempt = new Set(FOREIGN_METHODS); // Also our own names, and those that the script asks for.
  full(parseScript(code, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
    if (node.type === "Identifier") {
      uses.push([node.name, [INTERFACES[node.name], api.Window[node.name]]]);
    } else if (node.type === "MemberExpression" && node.object.type === "Identifier") {
      const owner = INTERFACES[Reflect.get(INSTANCES, node.object.name) ?? node.object.name];
      const name = nameOf(node.property);
      if (!node.computed) uses.push([name, [owner?.[name], owner?.[`${name}_static`]]]);
    } else if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const name = nameOf(node.callee.property);
      if (node.optional || node.callee.optional) exempt.add(name);
      const owners = node.callee.computed ? [] : Object.values(INTERFACES);
      uses.push([name, owners.flatMap((owner) => [owner[name], owner[`${name}_static`]])]);
    } else if (
      node.type === "Property" ||
      node.type === "MethodDefinition" ||
      node.type === "PropertyDefinition"
    ) {
      exempt.add(nameOf(node.key));
    } else if (node.type === "BinaryExpression" && node.operator === "in") {
      exempt.add(nameOf(node.left));
    }
  });
  return uses.filter(([name]) => !exempt.has(name));
}

/** @param {import("acorn").AnyNode} node */
function nameOf(node) {
  if (node.type === "Literal") return String(node.value);
  return node.type === "Identifier" ? node.name : "";
}
