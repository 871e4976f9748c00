<?xml version="1.0" encoding="UTF-8"?>
<coverage version="1">
  <file path="src/crème.js">
    <lineToCover lineNumber="1" covered="true"/>
    <lineToCover lineNumber="2" covered="true" branchesToCover="2" coveredBranches="1"/>
    <lineToCover lineNumber="3" covered="false"/>
  </file>
</coverage>
