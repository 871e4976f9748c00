<?xml version="1.0" encoding="UTF-8"?>
<report name="shop"><package name="src">
  <class name="src/A" sourcefilename="crème.js">
    <method name="used" desc="()V"><counter type="METHOD" missed="0" covered="1"/></method>
    <method name="unused" desc="()V"><counter type="METHOD" missed="1" covered="0"/></method>
  </class>
  <sourcefile name="crème.js"><line nr="1" ci="3"/><line nr="2" ci="2" mi="1" cb="1" mb="1"/><line nr="3" ci="0" mi="2"/></sourcefile>
</package></report>
