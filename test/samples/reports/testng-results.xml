<?xml version="1.0" encoding="UTF-8"?>
<testng-results total="3" passed="1" failed="1" skipped="1">
  <suite name="Shop" duration-ms="1500">
    <test name="All">
      <class name="shop.CartTest">
        <test-method name="open" is-config="true" status="PASS"/>
        <test-method name="adds crème" duration-ms="500" status="PASS"/>
        <test-method name="later" status="SKIP"/>
        <test-method name="totals in €" duration-ms="250" status="FAIL">
          <exception class="java.lang.AssertionError">
            <message><![CDATA[expected [3] but found [4]]]></message>
            <full-stacktrace><![CDATA[at shop.CartTest.totals(CartTest.java:7)]]></full-stacktrace>
          </exception>
        </test-method>
      </class>
    </test>
  </suite>
</testng-results>
