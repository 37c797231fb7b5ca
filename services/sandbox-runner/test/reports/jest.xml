<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="4" failures="1" errors="0" time="0.461">
  <testsuite name="calc" errors="0" failures="1" skipped="1" time="0.278" tests="4">
    <testcase classname="calc adds" name="calc adds" time="0.001">
    </testcase>
    <testcase classname="calc cannot divide" name="calc cannot divide" time="0.004">
    </testcase>
    <testcase classname="calc breaks" name="calc breaks" time="0.001">
      <failure></failure>
    </testcase>
    <testcase classname="calc later" name="calc later" time="0">
      <skipped/>
    </testcase>
  </testsuite>
</testsuites>
