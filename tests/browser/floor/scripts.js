// What scripts use that the floor lacks. Types tell a canvas's `reset` from a form's.

import { createProjectSync, ts } from '@ts-morph/bootstrap';
import { browsersWithout } from './browsers.js';
import { builtInPaths, eventPath, globalPath, memberPath } from './members.js';

/** @import {Fault} from './browsers.js' */

/**
 * @param {string[]} files
 * @returns {Fault[]}
 */
export function scriptFaults(files) {
  const project = createProjectSync({
    compilerOptions: {
      allowJs: true,
      checkJs: true,
      strict: true,
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.esnext.full.d.ts'],
      types: [],
    },
  });
  const sources = files.map((file) => project.addSourceFileAtPathSync(file));
  const features = new Features(project.createProgram());
  return sources.flatMap((source, index) => {
    /** @type {Fault[]} */
    const faults = [];
    const visit = (/** @type {ts.Node} */ node) => {
      for (const feature of new Set(features.usedAt(node))) {
        const browsers = browsersWithout(feature);
        if (browsers.length === 0) continue;
        const start = (ts.isPropertyAccessExpression(node) ? node.name : node).getStart();
        faults.push({
          file: files[index],
          line: source.getLineAndCharacterOfPosition(start).line + 1,
          feature,
          browsers,
        });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
    return faults;
  });
}

/** Finds the paths in MDN's data of what a node uses. */
class Features {
  #program;
  #checker;

  /** @param {ts.Program} program */
  constructor(program) {
    this.#program = program;
    this.#checker = program.getTypeChecker();
  }

  /**
   * @param {ts.Node} node
   * @returns {string[]}
   */
  usedAt(node) {
    if (ts.isIdentifier(node)) return this.#global(node);
    if (ts.isPropertyAccessExpression(node)) return this.#member(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
      return this.#member(node.expression, node.argumentExpression.text);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return this.#member(node.parent, (node.propertyName ?? node.name).getText());
    }
    if (ts.isNewExpression(node)) {
      const constructors = this.usedAt(node.expression).map((path) => `${path}.${path.split('.').at(-1)}`);
      return [...constructors.filter(isOnlyLateItself), ...optionPaths(constructors, node)];
    }
    if (ts.isCallExpression(node)) {
      return [...optionPaths(this.usedAt(node.expression), node), ...this.#event(node), ...this.#untypedMethod(node)];
    }
    return syntaxPaths(node);
  }

  /** @param {ts.Identifier} node */
  #global(node) {
    const { name, propertyName } = /** @type {ts.BindingElement} */ (node.parent);
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent);
    if (!isShorthand && (name === node || propertyName === node)) return [];
    const symbol = isShorthand
      ? this.#checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.#checker.getSymbolAtLocation(node);
    // A global that TypeScript has not heard of may still be known to MDN.
    const path = (!symbol?.declarations || this.#builtInDeclaration(symbol)) && globalPath(node.text);
    return path ? [path] : [];
  }

  /**
   * @param {ts.Node} receiver
   * @param {string} name
   */
  #member(receiver, name) {
    return this.#typesOf(receiver).flatMap((type) => {
      const declaration = this.#builtInDeclaration(type.getProperty(name));
      return (declaration && memberPath(type, name, declaration)) ?? [];
    });
  }

  /** @param {ts.CallExpression} call */
  #event({ expression: callee, arguments: [name] }) {
    if (!name || !ts.isStringLiteralLike(name)) return [];
    if (ts.isIdentifier(callee) && callee.text === 'addEventListener') return [`api.Window.${name.text}_event`];
    if (!ts.isPropertyAccessExpression(callee) || callee.name.text !== 'addEventListener') return [];
    return this.#typesOf(callee.expression).flatMap((type) => eventPath(type, name.text) ?? []);
  }

  /** Parsed JSON has no type, so its method is at fault if no class of the floor has one so named. @param {ts.CallExpression} call */
  #untypedMethod({ expression: callee }) {
    if (!ts.isPropertyAccessExpression(callee)) return [];
    if (!(this.#checker.getTypeAtLocation(callee.expression).flags & ts.TypeFlags.Any)) return [];
    const paths = builtInPaths(callee.name.text);
    return paths.every((path) => browsersWithout(path).length > 0) ? paths.slice(0, 1) : [];
  }

  /** @param {ts.Node} node */
  #typesOf(node) {
    const type = this.#checker.getApparentType(this.#checker.getTypeAtLocation(node).getNonNullableType());
    return (type.isUnion() ? type.types : [type]).map((each) => this.#checker.getApparentType(each));
  }

  /** @param {ts.Symbol | undefined} symbol */
  #builtInDeclaration(symbol) {
    return symbol?.declarations?.find((each) => this.#program.isSourceFileDefaultLibrary(each.getSourceFile()));
  }
}

/** A constructor can be later than its class. If the class is late too, that is reported alone. @param {string} path */
function isOnlyLateItself(path) {
  return browsersWithout(path.slice(0, path.lastIndexOf('.'))).length === 0;
}

/**
 * @param {string[]} callees
 * @param {ts.CallExpression | ts.NewExpression} call
 */
function optionPaths(callees, call) {
  const options = [...(call.arguments ?? [])].filter(ts.isObjectLiteralExpression).flatMap((each) => each.properties);
  return callees.flatMap((callee) => options.map(({ name }) => `${callee}.options_${name?.getText()}_parameter`));
}

/** The syntax that came after ECMAScript 2022. @param {ts.Node} node */
function syntaxPaths(node) {
  if (ts.isImportAttributes(node)) return ['javascript.statements.import.import_attributes'];
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return ['javascript.statements.using'];
  if (!ts.isRegularExpressionLiteral(node)) return [];
  return [
    ...(/v\w*$/.test(node.text) ? ['javascript.builtins.RegExp.unicodeSets'] : []),
    ...(/(?<!\\)\(\?[ims-]+:/.test(node.text) ? ['javascript.regular_expressions.modifier'] : []),
  ];
}
