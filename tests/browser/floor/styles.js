// What a style sheet uses that the floor lacks. Only `@supports` guards a newer feature. An earlier declaration is no
// fallback, since a later one that holds `var()` overrides it even in a browser that cannot compute it.

import { readFileSync } from 'node:fs';
import { find, parse, walk } from 'css-tree';
import { browsersWithout, entryAt, mdn } from './browsers.js';

/** @import {CssNode, WalkContext} from 'css-tree' */
/** @import {Fault} from './browsers.js' */

/** A touch screen has no pointer to show these or to drag with, and loses nothing. */
const FOR_A_MOUSE = ['cursor', 'resize'];
const TYPES = ['css.types', ...Object.keys(mdn.css.types).map((type) => `css.types.${type}`)];
/** The units that MDN files in families. @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^dv\w+$/, 'viewport_percentage_units_dynamic'],
  [/^lv\w+$/, 'viewport_percentage_units_large'],
  [/^sv\w+$/, 'viewport_percentage_units_small'],
  [/^cq\w+$/, 'container_query_length_units'],
];

/**
 * @param {string} file
 * @returns {Fault[]}
 */
export function styleFaults(file) {
  /** @type {Fault[]} */
  const faults = [];
  const sheet = parse(readFileSync(file, 'utf8'), {
    positions: true,
    parseCustomProperty: true,
    // What is not read is not checked. A nested rule without `&` ends up here.
    onParseError: ({ line, message }) =>
      faults.push({ file, line, feature: `unreadable CSS (${message})`, browsers: [] }),
  });
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports' && !isNegated(node.prelude)) return walk.skip;
    if (node.type === 'AtrulePrelude' && this.atrule?.name === 'supports') return walk.skip;
    // A vendor's own property, like its selector, is meant for that vendor alone.
    if (node.type === 'Declaration' && /^-\w/.test(node.property)) return walk.skip;
    const feature = featureAt(node, this);
    const line = node.loc?.start.line ?? 0;
    const browsers = feature ? browsersWithout(feature, prefixesBeside(this, node)) : [];
    const isIdle = FOR_A_MOUSE.includes(propertyAt(node, this)) && browsers.every((name) => name.includes('iOS'));
    if (feature && browsers.length > 0 && !isIdle) faults.push({ file, line, feature, browsers });
  });
  return faults;
}

/**
 * The path in MDN's data of what a node uses.
 * @param {CssNode} node
 * @param {WalkContext} around
 */
function featureAt(node, around) {
  const property = `css.properties.${propertyAt(node, around)}`;
  switch (node.type) {
    case 'Atrule':
      return around.rule ? 'css.selectors.nesting' : `css.at-rules.${node.name}`;
    case 'Rule':
      return around.rule ? 'css.selectors.nesting' : undefined;
    case 'Feature':
      return `css.at-rules.media.${node.name}`;
    case 'FeatureRange':
      return 'css.at-rules.media.range_syntax';
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return node.name.startsWith('-') ? undefined : `css.selectors.${node.name}`;
    case 'Nth':
      return node.selector ? 'css.selectors.nth-child.of_syntax' : undefined;
    case 'Declaration':
      return around.rule ? property : `css.at-rules.${around.atrule?.name}.${node.property}`;
    case 'Identifier':
      if (node.name === 'from' && around.function) return `css.types.color.${around.function.name}.relative_syntax`;
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`].find(entryAt);
    case 'Function':
      return [`${property}.${node.name}_function`, ...[property, ...TYPES].map((path) => `${path}.${node.name}`)].find(
        entryAt,
      );
    case 'Dimension':
      return `css.types.length.${UNIT_FAMILIES.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`;
  }
}

/**
 * @param {CssNode} node
 * @param {WalkContext} around
 */
function propertyAt(node, around) {
  return (node.type === 'Declaration' ? node : around.declaration)?.property ?? '';
}

/**
 * The prefixes with which the same block repeats a node's property.
 * @param {WalkContext} around
 * @param {CssNode} node
 */
function prefixesBeside(around, node) {
  const property = propertyAt(node, around);
  const isDeclared = (/** @type {string} */ prefix) =>
    around.block?.children.some((each) => each.type === 'Declaration' && each.property === prefix + property);
  return ['-webkit-', '-moz-'].filter(isDeclared);
}

/** `@supports not` holds what the oldest browsers get. @param {CssNode | null} condition */
function isNegated(condition) {
  return Boolean(condition && find(condition, (node) => node.type === 'Identifier' && node.name === 'not'));
}
