<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="7" failures="2" errors="0" time="0.004434">
	<testsuite tests="7" failures="2" skipped="1" time="0.004000" name="example.com/calc">
		<testcase classname="example.com/calc" name="TestSome/bad" time="0.000000">
			<failure message="Failed" type=""></failure>
		</testcase>
		<testcase classname="example.com/calc" name="TestSome" time="0.000000">
			<failure message="Failed" type=""></failure>
		</testcase>
		<testcase classname="example.com/calc" name="TestLater" time="0.000000">
			<skipped message="=== RUN   TestLater&#xA;    calc_test.go:5: &#xA;--- SKIP: TestLater (0.00s)&#xA;"></skipped>
		</testcase>
		<testcase classname="example.com/calc" name="TestAdds/small_numbers" time="0.000000"></testcase>
		<testcase classname="example.com/calc" name="TestAdds/zero" time="0.000000"></testcase>
		<testcase classname="example.com/calc" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="example.com/calc" name="TestSome/good" time="0.000000"></testcase>
	</testsuite>
</testsuites>
