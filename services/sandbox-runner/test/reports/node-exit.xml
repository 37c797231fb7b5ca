<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="exit.test.mjs" time="0.141540" classname="test" file="/project/exit.test.mjs"/>
	<!-- tests 1 -->
	<!-- suites 0 -->
	<!-- pass 1 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 154.145174 -->
</testsuites>
