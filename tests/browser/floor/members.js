// From what TypeScript knows of a name to its place in MDN's data.

import { ts } from '@ts-morph/bootstrap';
import { entryAt, mdn } from './browsers.js';

/** TypeScript's names for what MDN files elsewhere. @type {[RegExp, string][]} */
const ALIASES = [
  [/^Readonly(Array|Map|Set)$/, '$1'],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray'],
  [/^IteratorObject$/, 'Iterator'],
  [/^Console$/, 'console'],
  [/^globalThis$/, 'Window'],
];
const SHELVES = ['api', 'javascript.builtins', 'javascript.builtins.Intl', 'webassembly.api'];

/** @param {string} name */
export function globalPath(name) {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`].find(entryAt);
}

/**
 * @param {ts.Type} type one that is not a union
 * @param {string} name
 * @param {ts.Declaration} declaration of the member, in TypeScript's own library
 */
export function memberPath(type, name, declaration) {
  const owners = [...lineage(type), declarerOf(declaration)];
  if (owners.some((owner) => owner.startsWith('CSSStyle'))) {
    const property = `css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (entryAt(property)) return property;
  }
  // `Response.json` and `response.json` are different features.
  const keys = ts.isInterfaceDeclaration(declaration.parent) ? [name, `${name}_static`] : [`${name}_static`, name];
  if (name.startsWith('on')) keys.push(`${name.slice(2)}_event`);
  const isGlobal = owners.includes('Window') || owners.includes('globalThis');
  return pathAmong(owners, keys) ?? (isGlobal ? globalPath(name) : undefined);
}

/**
 * @param {ts.Type} type
 * @param {string} name
 */
export function eventPath(type, name) {
  return pathAmong(lineage(type), [`${name}_event`]);
}

/** The language's own methods of that name, on whatever class. @param {string} name */
export function builtInPaths(name) {
  const owners = Object.keys(mdn.javascript.builtins).filter((owner) => owner !== 'Math');
  return owners.map((owner) => `javascript.builtins.${owner}.${name}`).filter(entryAt);
}

/**
 * @param {string[]} owners
 * @param {string[]} keys
 */
function pathAmong(owners, keys) {
  const places = owners.flatMap((owner) => {
    if (owner === 'WebAssembly') return ['webassembly.api'];
    const name = owner.replace(/Constructor$/, '');
    const names = [name, ...ALIASES.map(([pattern, alias]) => name.replace(pattern, alias))];
    return [...new Set(names)].flatMap((each) => SHELVES.map((shelf) => `${shelf}.${each}`));
  });
  return places.flatMap((place) => keys.map((key) => `${place}.${key}`)).find(entryAt);
}

/**
 * A type's name and its ancestors'. MDN files a mixin's members under the classes that take it in.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineage(type) {
  if (type.isIntersection()) return type.types.flatMap(lineage);
  const generic = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [type.getSymbol()?.name ?? '', ...(generic.getBaseTypes() ?? []).flatMap(lineage)];
}

/** The interface, namespace or global variable that declares a member. @param {ts.Declaration} declaration */
function declarerOf(declaration) {
  const declarer = ts.findAncestor(
    declaration.parent,
    (node) => ts.isInterfaceDeclaration(node) || ts.isModuleDeclaration(node) || ts.isVariableDeclaration(node),
  );
  return (declarer && ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (declarer))?.getText()) ?? '';
}
