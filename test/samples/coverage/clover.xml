<?xml version="1.0" encoding="UTF-8"?>
<coverage generated="1"><project><file name="/ci/src/crème.js">
  <line num="8" type="method" name="used" count="1"/><line num="9" type="method" name="unused" count="0"/>
  <line num="1" type="stmt" count="1"/><line num="2" type="cond" count="4" truecount="1" falsecount="1"/><line num="3" type="stmt" count="0"/>
</file></project></coverage>
