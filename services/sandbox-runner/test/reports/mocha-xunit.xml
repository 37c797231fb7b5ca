<testsuite name="Mocha Tests" tests="4" failures="0" errors="1" skipped="1" time="0.002">
<testcase classname="calc" name="adds" file="/project/j.spec.js" time="0.001"/>
<testcase classname="calc" name="cannot divide" file="/project/j.spec.js" time="0"/>
<testcase classname="calc" name="breaks" file="/project/j.spec.js" time="0"><failure></failure></testcase>
<testcase classname="calc" name="later" file="/project/j.spec.js" time="0"><skipped/></testcase>
</testsuite>
