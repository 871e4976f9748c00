<?xml version="1.0"?>
<!DOCTYPE coverage SYSTEM "http://127.0.0.1:9/coverage-04.dtd">
<coverage line-rate="1"><sources><source>/ci/src</source></sources><packages><package><classes>
  <class name="a" filename="crème.js">
    <methods><method name="used"><lines><line number="1" hits="1"/></lines></method><method name="unused"><lines><line number="9" hits="0"/></lines></method></methods>
    <lines><line number="1" hits="1"/><line number="2" hits="4" condition-coverage="50% (1/2)"/><line number="3" hits="0"/></lines>
  </class>
</classes></package></packages></coverage>
