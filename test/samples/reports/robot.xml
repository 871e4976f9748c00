<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.0" schemaversion="5">
  <suite name="Cart" source="/ci/atest/cart.robot">
    <test name="adds crème" line="2">
      <kw name="Run Keyword And Ignore Error"><kw name="Fail"><status status="FAIL">no</status></kw><status status="PASS"/></kw>
      <status status="PASS" elapsed="0.5"/>
    </test>
    <test name="later" line="5"><status status="SKIP">later</status></test>
    <test name="totals in €" line="7"><status status="FAIL" elapsed="0.25">4 != 3</status></test>
    <status status="FAIL" elapsed="1.5"/>
  </suite>
  <statistics><suite><stat pass="1" fail="1" skip="1">Cart</stat></suite></statistics>
</robot>
