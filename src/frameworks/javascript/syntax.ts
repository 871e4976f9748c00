import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { nodesOf } from './hook/nodes.cjs';

export const SOURCE = /\.([cm]?[jt]sx?|vue|svelte)$/;

/** Every node of a program, or undefined if it cannot be parsed. */
export const parseProgram = (text: string): Node[] | undefined => nodesOf(text, { parse });
