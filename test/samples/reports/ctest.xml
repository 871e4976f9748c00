<?xml version="1.0" encoding="UTF-8"?>
<Site BuildName="Linux" Generator="ctest-3.25.1">
  <Testing>
    <TestList><Test>./later</Test></TestList>
    <Test Status="passed"><Name>adds crème</Name><Results>
      <NamedMeasurement name="Execution Time"><Value>1.5</Value></NamedMeasurement>
    </Results></Test>
    <Test Status="notrun"><Name>later</Name><Results>
      <NamedMeasurement name="Completion Status"><Value>Disabled</Value></NamedMeasurement>
    </Results></Test>
    <Test Status="failed"><Name>totals in €</Name><Results>
      <NamedMeasurement name="Exit Code"><Value>Failed</Value></NamedMeasurement>
      <Measurement><Value>/ci/test/cart_test.cpp:7: expected 3, got 4</Value></Measurement>
    </Results></Test>
  </Testing>
</Site>
