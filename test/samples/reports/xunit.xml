<?xml version="1.0" encoding="utf-8"?>
<assemblies>
  <assembly name="Shop.dll" total="3" time="1.5"><errors/><collection>
    <test name="adds crème" type="Shop.CartTests" result="Pass" time="0.5"/>
    <test name="later" type="Shop.CartTests" result="Skip"/>
    <test name="totals in €" type="Shop.CartTests" method="Totals" result="Fail">
      <failure><message>Expected: 3
Actual:   4</message><stack-trace>   at Shop.CartTests.Totals() in /src/shop/CartTests.cs:line 7</stack-trace></failure>
    </test>
  </collection></assembly>
</assemblies>
