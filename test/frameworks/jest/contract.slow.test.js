import { frameworkContract } from '../../helpers/contract.js';
import { JAVASCRIPT } from '../../helpers/javascript.js';

frameworkContract(JAVASCRIPT.jest());
