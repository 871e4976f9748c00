// Where wrap.sh and wrap.cmd lead. The first argument is the name of the program that they stand for.
import { load } from './unpack.cjs';

load('hooks/wrapped-call.cjs');
