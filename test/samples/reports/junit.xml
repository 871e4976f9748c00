<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="1.5">
  <testsuite name="shop.CartTest">
    <testcase classname="shop.CartTest" name="adds crème" time="0.5"/>
    <testcase classname="shop.CartTest" name="later"><skipped/></testcase>
    <testcase classname="shop.CartTest" name="totals in €" time="0.25">
      <failure message="expected: &lt;3&gt; but was: &lt;4&gt;"><![CDATA[	at shop.CartTest.totals(CartTest.java:7)]]></failure>
    </testcase>
  </testsuite>
</testsuites>
