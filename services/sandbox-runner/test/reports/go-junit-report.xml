<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="7" failures="2" skipped="1">
	<testsuite name="example.com/calc" tests="7" failures="2" errors="0" id="0" skipped="1" time="0.004">
		<testcase name="TestAdds" classname="example.com/calc" time="0.000"></testcase>
		<testcase name="TestAdds/small_numbers" classname="example.com/calc" time="0.000"></testcase>
		<testcase name="TestAdds/zero" classname="example.com/calc" time="0.000"></testcase>
		<testcase name="TestSome" classname="example.com/calc" time="0.000">
			<failure message="Failed"></failure>
		</testcase>
		<testcase name="TestSome/good" classname="example.com/calc" time="0.000"></testcase>
		<testcase name="TestSome/bad" classname="example.com/calc" time="0.000">
			<failure message="Failed"></failure>
		</testcase>
		<testcase name="TestLater" classname="example.com/calc" time="0.000">
			<skipped message="Skipped"><![CDATA[    calc_test.go:5: ]]></skipped>
		</testcase>
		<system-out><![CDATA[exit status 1]]></system-out>
	</testsuite>
</testsuites>
