export { wrap } from '../../dart/hook/wrap.cjs';
