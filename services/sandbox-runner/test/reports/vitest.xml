<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="1" errors="0" time="0.009573228">
    <testsuite name="v.spec.js" tests="4" failures="1" errors="0" skipped="1" time="0.009573228">
        <testcase classname="v.spec.js" name="calc &gt; adds" time="0.002500613">
        </testcase>
        <testcase classname="v.spec.js" name="calc &gt; cannot divide" time="0.000331618">
        </testcase>
        <testcase classname="v.spec.js" name="calc &gt; breaks" time="0.003601575">
            <failure message="no" type="Error"></failure>
        </testcase>
        <testcase classname="v.spec.js" name="calc &gt; later" time="0">
            <skipped/>
        </testcase>
    </testsuite>
</testsuites>
