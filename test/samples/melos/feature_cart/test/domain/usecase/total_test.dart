import 'package:feature_cart/cart.dart';
import 'package:flutter_test/flutter_test.dart';

void main() {
  test('totals', () => expect(total(2, 3), 6));
}
