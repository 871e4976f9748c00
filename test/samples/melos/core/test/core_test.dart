import 'package:core/core.dart';
import 'package:test/test.dart';

void main() {
  test('adds', () => expect(add(2, 2), 4));
  test('fails', () => expect(add(2, 2), 5));
}
