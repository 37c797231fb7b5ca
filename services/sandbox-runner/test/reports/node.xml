<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="calc" time="0.003863" disabled="0" errors="0" tests="5" failures="1" skipped="1">
		<testcase name="adds" time="0.001180" classname="test" file="/project/calc.test.mjs"/>
		<testcase name="cannot divide" time="0.000197" classname="test" file="/project/calc.test.mjs"/>
		<testcase name="breaks" time="0.000343" classname="test" file="/project/calc.test.mjs" failure="no">
			<failure type="testCodeFailure" message="no"></failure>
		</testcase>
		<testcase name="later" time="0.000120" classname="test" file="/project/calc.test.mjs">
			<skipped type="skipped" message="true"/>
		</testcase>
		<testsuite name="deep" time="0.000385" disabled="0" errors="0" tests="1" failures="0" skipped="0">
			<testcase name="a &lt; b &amp; &amp;quot;c&amp;quot;" time="0.000165" classname="test" file="/project/calc.test.mjs"/>
		</testsuite>
	</testsuite>
	<testsuite name="parent" time="0.000591" disabled="0" errors="0" tests="1" failures="0" skipped="0">
		<testcase name="child" time="0.000145" classname="test" file="/project/calc.test.mjs"/>
	</testsuite>
	<testcase name="unfinished" time="0.000298" classname="test" file="/project/calc.test.mjs">
		<skipped type="todo" message="true"/>
	</testcase>
	<!-- tests 8 -->
	<!-- suites 2 -->
	<!-- pass 5 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 1 -->
	<!-- todo 1 -->
	<!-- duration_ms 190.551181 -->
</testsuites>
