<?xml version="1.0" encoding="UTF-8"?>
<Catch2TestRun name="shop" xml-format-version="3">
  <TestCase name="adds crème"><OverallResult success="true" skips="0" durationInSeconds="0.5"/></TestCase>
  <TestCase name="later"><Skip>later</Skip><OverallResult success="true" skips="1"/></TestCase>
  <TestCase name="totals in €" filename="/ci/test/cart_test.cpp" line="5">
    <Section name="of two">
      <Expression success="false" type="CHECK" filename="/ci/test/cart_test.cpp" line="7">
        <Original>total() == 3</Original>
        <Expanded>4 == 3</Expanded>
      </Expression>
      <OverallResults successes="0" failures="1"/>
    </Section>
    <OverallResult success="false" skips="0" durationInSeconds="1"/>
  </TestCase>
  <OverallResults successes="1" failures="1"/>
</Catch2TestRun>
