# Model-written.
title@0c1d: アブラムシと葉齢
per-day/title@78c1: 1 日あたり
per-day/question@115b: 平均は 1 日ごとに何倍になりますか。
