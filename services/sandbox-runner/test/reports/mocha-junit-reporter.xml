<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.003" tests="4" failures="1" skipped="1">
  <testsuite name="Root Suite" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="calc" tests="4" file="/project/j.spec.js" time="0.002" failures="1">
    <testcase name="calc adds" time="0.000" classname="adds">
    </testcase>
    <testcase name="calc cannot divide" time="0.000" classname="cannot divide">
    </testcase>
    <testcase name="calc breaks" time="0.000" classname="breaks">
      <failure message="no" type="Error"></failure>
    </testcase>
  </testsuite>
</testsuites>
