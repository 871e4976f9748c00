import 'package:flutter/widgets.dart';
import 'package:flutter_test/flutter_test.dart';

void main() {
  testWidgets('fails', (tester) async {
    await tester.pumpWidget(const SizedBox());
    expect(find.text('Pay'), findsOneWidget);
  });
}
