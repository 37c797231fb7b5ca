<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="5" skipped="1" failures="1" errors="0" time="0.112">
<testcase name="each(int)[1]" classname="CalcTest" time="0.026">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:CalcTest]/[test-template:each(int)]/[test-template-invocation:#1]
display-name: [1] 1
]]></system-out>
</testcase>
<testcase name="each(int)[2]" classname="CalcTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:CalcTest]/[test-template:each(int)]/[test-template-invocation:#2]
display-name: [2] 2
]]></system-out>
</testcase>
<testcase name="breaks()" classname="CalcTest" time="0.016">
<failure message="" type="org.opentest4j.AssertionFailedError"></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:CalcTest]/[method:breaks()]
display-name: breaks()
]]></system-out>
</testcase>
<testcase name="adds()" classname="CalcTest" time="0">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:CalcTest]/[method:adds()]
display-name: adds()
]]></system-out>
</testcase>
<testcase name="later()" classname="CalcTest" time="0">
<skipped><![CDATA[void CalcTest.later() is @Disabled]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:CalcTest]/[method:later()]
display-name: later()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
