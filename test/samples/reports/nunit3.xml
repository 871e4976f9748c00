<?xml version="1.0" encoding="utf-8"?>
<test-run duration="1.5">
  <test-suite type="TestFixture" name="CartTests">
    <test-case name="adds crème" classname="Shop.CartTests" result="Passed" duration="0.5"/>
    <test-case name="later" classname="Shop.CartTests" result="Inconclusive"/>
    <test-case name="totals in €" classname="Shop.CartTests" result="Failed" label="Error">
      <failure><message>  Expected: 3
  But was:  4</message><stack-trace>   bei Shop.CartTests.Totals() in /src/shop/CartTests.cs:Zeile 7.</stack-trace></failure>
    </test-case>
  </test-suite>
</test-run>
