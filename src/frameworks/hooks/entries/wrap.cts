// Where wrap.sh and wrap.cmd lead. The first argument is the name of the program that they stand for.
import { load, unpack } from './unpack.cjs';

unpack(`${process.argv[2]}/hook`);
load('hooks/wrapped-call.cjs');
