<?xml version="1.0" encoding="utf-8"?>
<test-results name="Shop.dll" time="12:00:00">
  <test-suite name="CartTests" executed="True" time="1.5"><results>
    <test-case name="Shop.CartTests.adds crème" executed="True" success="True" time="0.5"/>
    <test-case name="Shop.CartTests.later" executed="False"/>
    <test-case name="Shop.CartTests.totals in €" executed="True" result="Failure" success="False">
      <failure><message>  Expected: 3
  But was:  4</message><stack-trace>at Shop.CartTests.Totals () [0x00000] in /src/shop/CartTests.cs:7</stack-trace></failure>
    </test-case>
  </results></test-suite>
</test-results>
