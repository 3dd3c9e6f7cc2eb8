title@d7d0: "過分散と GLMM"
summary@0844: "モデルにないばらつきが誤検出を増やすようすを見て、φ やランダム効果で対処します。"
unit@9709: "GLM の先へ"
aims/1@bede: "過分散の大きさを測り、誤検出が増える理由を説明できる"
aims/2@cc96: "quasiファミリーで標準誤差と検定を補正できる"
aims/3@59ed: "GLMMを当てはめ、ランダム効果のばらつきを解釈できる"
aims/4@9a3f: "実験計画にひそむ擬似反復を見抜くことができる"
mistakes/boot-adds-data@9e65: "模擬データを増やせばよいと考えた"
mistakes/boot-cures@220d: "ブートストラップで直ると考えた"
mistakes/bright-line@1d7f: "0.05を絶対の境目とみた"
mistakes/cbind-total@3253: "失敗数でなく総数を使った"
mistakes/g-aic@c90f: "G と AIC の差を取り違えた"
mistakes/g-root-phi@6b44: "G を √φ で割った"
mistakes/g-sign@1592: "G の引き算を逆にした"
mistakes/g-times-phi@ea9c: "G に φ を掛けた"
mistakes/gof-proves@515c: "当てはまりの良さを証明とみた"
mistakes/keep@1a15: "証拠があるのに棄却しなかった"
mistakes/model-mends-design@1565: "実験計画をモデルで補えると考えた"
mistakes/model-shopping@22e7: "P値を見てモデルを選んだ"
mistakes/no-exp@0657: "対数やリンクを戻し忘れた"
mistakes/no-interaction@ad3e: "交互作用を入れ忘れた"
mistakes/no-quasi@e40e: "quasiファミリーにし忘れた"
mistakes/no-random@002b: "ランダム効果を入れ忘れた"
mistakes/no-root@e9bc: "平方根をとり忘れた"
mistakes/no-two@7d43: "2倍するのを忘れた"
mistakes/ns-no-effect@405d: "有意でないことを効果なしとみた"
mistakes/odds-for-p@1d08: "オッズと確率を取り違えた"
mistakes/per-treatment@34f6: "1処理分の実験単位だけ数えた"
mistakes/phi-deviance@5399: "φ を残差逸脱度から求めた"
mistakes/phi-root@1821: "φ でなく √φ を答えた"
mistakes/phi-rows@6297: "X² を自由度でなく行数で割った"
mistakes/random-genotype@3229: "比べたい水準をランダム効果にした"
mistakes/random-response@d44b: "応答変数をランダム効果にした"
mistakes/random-treatment@b5b4: "処理をランダム効果にした"
mistakes/reject@05d7: "証拠が足りないのに棄却した"
mistakes/rows-are-units@3e5e: "データの行を実験単位とみた"
mistakes/se-divided@c74b: "標準誤差を √φ で割った"
mistakes/se-phi@c506: "標準誤差に φ をそのまま掛けた"
mistakes/smallest-se@385e: "標準誤差が最小のモデルを選んだ"
mistakes/variance-for-sd@fe31: "標準偏差でなく分散を使った"
mistakes/wrong-scale@9846: "σ を確率に直接足した"
mistakes/wrong-side@9799: "平均の上と下を取り違えた"
plates/title@079b: "シャーレの種子"
plates/text@5b30: |
  シミュレーションで作った実験データ `s` では、2つの遺伝子型（`gen`）の種子を{{nrow(s)}}枚のシャーレ（`plate`）にまきます。各シャーレの遺伝子型は1つで、マメかキュウリの根の抽出液（`extract`）を与えます。`n` 粒のうち `germ` 粒が発芽します。

  抽出液の効果は遺伝子型によって違うでしょうか。この違いを**交互作用**といいます。式の `gen * extract` は2つの要因とその交互作用を表し、下の最後の行が交互作用です。切片は遺伝子型 A とマメの組み合わせで、続く2行はそこから B やキュウリに変えたときの差です。

  ```
  fitb <- glm(cbind(germ, n - germ) ~ gen * extract,
              family = binomial, data = s)
  ```
limits/title@6c22: "大きすぎるばらつき"
limits/text@023f: "交互作用は P = {{Pb | .2g}} ですが、これは「同じ処理の種子はすべて発芽確率が等しい」という二項モデルが前提です。それなら各シャーレは、95%以上の確率で縦線の範囲に入るはずです。外れるのはせいぜい1枚ほどのはずが、{{nrow(s)}}枚中{{sum(out)}}枚（×）あります。"
limits/figure@7998: "シャーレと二項分布の範囲"
limits/figure@909b: "発芽率"
phi/title@b91a: "ばらつきを測る"
phi/text@c8e0: "シャーレごとに、湿り気、温度、カビなど、記録していない条件が違うかもしれません。すると二項分布を超えるばらつきが生じます。これが**過分散**です。ワタのときと同じく、ピアソン残差の2乗から分散パラメータ φ を求めて測ります。モデルが正しければ、φ は1に近いはずです。"
phi/question@00cf: "φ のピアソン推定値はいくつでしょうか。"
phi/hints/1@e234: "残差自由度1つにつき、2乗和は約1ずつ増えるはずです。"
phi/hints/2@f9a0: "最初に表示されているピアソンの X² を、残差自由度で割ります。"
phi/explanation@9964: "φ = {{X2 | .2f}} / {{fitb$df.residual}} = {{answer}} です。シャーレ間の分散は、二項分布の {{phi | .1f}} 倍あります。ワタではばらつきが小さすぎましたが、野外のデータでは大きすぎる場合のほうがはるかに多く見られます。"
phi/wrong/phi-deviance/feedback@b2dc: "それは D / df で、大まかな目安です。ピアソン推定値には、ピアソン残差の2乗和を使います。"
phi/wrong/phi-rows/feedback@a0aa: "シャーレの数で割っています。当てはめで自由度を{{length(coef(fitb))}}つ使ったので、残差自由度で割りましょう。"
phi/wrong/phi-root/feedback@c48a: "それは √φ で、標準偏差の比です。φ は分散の比です。"
false-alarms/title@2de1: "何が困るのか"
false-alarms/text@bd73: "余分なばらつきが検定に与える影響を、レッスン6の{{nrow(d)}}個体で調べましょう。体サイズの**効果はない**ものの、種子数の分散が平均の3倍ある畑をシミュレーションします。そして、いつものポアソンモデルで傾きを α = 0.05 で検定します。"
false-alarms/figure@4c99: "体サイズが影響しない畑での G"
false-alarms/figure@bfe5: "畑の数"
false-alarms/question@e907: "棄却される畑の割合は、どのくらいでしょうか。"
false-alarms/predictions/1@2790: "約2%"
false-alarms/predictions/2@9521: "約5%"
false-alarms/predictions/3@f8fe: "約15%"
false-alarms/predictions/4@1b3b: "約25%"
false-alarms/task@0c38: "分散を平均の1倍から3倍、さらにその先へ上げましょう。体サイズの効果は常に0です。"
false-alarms/controls/ratio/label@e217: "分散 / 平均"
false-alarms/readout@fe15: "誤検出の割合：χ² 検定で {{mean(runs$G >= 3.84) | .1%}}、G / φ のF検定で {{mean(runs$G / runs$phi >= qf(0.95, 1, fit1$df.residual)) | .1%}}"
false-alarms/explanation@3bcb: "分散が平均の3倍だと、約 {{pchisq(3.84 / 3, 1, lower.tail = FALSE) | .0%}} の畑で誤検出が起こります。余分なばらつきが G を約 φ 倍に引き伸ばすからです。ワタで使った**擬似尤度のF検定**は、畑ごとに推定した φ で G を割るので、5%近くにとどまります。"
bootstrap-again/title@1426: "ブートストラップ法で防げるか"
bootstrap-again/text@8c5e: |
  体サイズの効果がなく、分散が平均の3倍の畑を1つシミュレーションします。ある学生は χ² 近似を信用せず、当てはめたポアソン帰無モデルからブートストラップ法で G を求めました。

  | 1,000個の G の出どころ | 95%点（破線） |
  |---|---|
  | この学生のブートストラップの反復 | {{quantile(boot, 0.95) | .1f}} |
  | 同じだけばらつく新しい畑 | {{quantile(real, 0.95) | .1f}} |
bootstrap-again/figure@bf06: "反復での G"
bootstrap-again/figure@bfe5: "畑の数"
bootstrap-again/figure@b026: "新しい畑での G"
bootstrap-again/question@4af4: "このブートストラップ法で、誤検出は5%に戻るでしょうか。"
bootstrap-again/hints/1@3118: "架空の種子数は、どの関数で生成されますか。"
bootstrap-again/hints/2@3b50: "この検定が使うのは、表の1つ目の棄却限界値です。必要なのはどちらでしょうか。"
bootstrap-again/explanation@7767: "この棄却限界値は小さすぎて、新しい畑の {{mean(real >= quantile(boot, 0.95)) | .0%}} が超えてしまいます。久保のブートストラップ法は χ² 近似の代わりになるもので、小標本では役立ちます。しかし、モデルそのものの誤りは直せません。"
bootstrap-again/same-assumption/text@ce3c: "反復にはポアソン分布のばらつきしかないので、戻らない"
bootstrap-again/same-assumption/feedback@2931: "当てはめたモデルを、誤った分散ごと再現してしまいます。"
bootstrap-again/boot-cures/text@9969: "シミュレーションは分散について何も仮定しないので、5%に戻る"
bootstrap-again/boot-cures/feedback@71a0: "パラメトリックブートストラップ法は、当てはめたモデル全体を仮定します。`rpois` の値は、分散が必ず平均に等しくなります。"
bootstrap-again/boot-adds-data/text@2708: "今は戻らないが、反復をずっと増やせば戻る"
bootstrap-again/boot-adds-data/feedback@d2c1: "反復を増やしても、同じ誤った棄却限界値が精密に求まるだけです。"
scale-se/title@920c: "標準誤差を広げる"
scale-se/text@6ad8: |
  シャーレに戻りましょう。最も簡単な対処法は**擬似尤度**です。推定値はそのままにして、*分散*をすべて φ 倍します。

  二項モデルでは、交互作用の推定値は {{b3 | .4f}}、標準誤差は {{se | .4f}} です。先ほど求めたとおり、φ = {{phi | .3f}} です。
scale-se/question@c068: "φ を考慮すると、交互作用の標準誤差はいくつになるでしょうか。"
scale-se/hints/1@a97d: "標準誤差は、分散の平方根です。"
scale-se/hints/2@0dac: "もとの標準誤差に、φ の平方根 `sqrt()` を掛けます。"
scale-se/explanation@7a75: "{{se | .4f}} × √{{phi | .3f}} = {{answer}} です。{{sum(s$n)}}粒の種子には、独立な種子の約{{sum(s$n) / phi | d}}粒分の情報しかありません。"
scale-se/wrong/se-phi/feedback@7a1b: "φ 倍になるのは分散、つまり SE² です。SE は √φ 倍になります。"
scale-se/wrong/se-divided/feedback@1891: "ばらつきが大きいほど不確かになるので、標準誤差は大きくなるはずです。"
scale-se/wrong/no-root/feedback@865b: "それは新しい分散です。平方根をとりましょう。"
fit-quasi/title@2808: "補正を R に任せる"
fit-quasi/text@c6b3: |
  family に `quasibinomial` や `quasipoisson` を指定すると、φ を推定して、すべての標準誤差を補正してくれます。二項モデルは次のとおりでした。

  ```
  glm(cbind(germ, n - germ) ~ gen * extract, family = binomial, data = s)
  ```
fit-quasi/question@d674: "同じモデルを、過分散を考慮して当てはめてください。"
fit-quasi/hints/1@a98f: "応答はやはり、全体のうち発芽した種子の数です。変えるのは1語だけです。"
fit-quasi/hints/2@c563: "`family = quasibinomial` と書きます。"
fit-quasi/explanation@9495: "この当てはめの `summary` では、交互作用のP値が {{Pb | .2g}} から {{Pq | .2g}} に上がります。擬似尤度のモデルは平均と分散だけを定め、分布は定めません。そのため、尤度も AIC もありません。"
fit-quasi/wrong/no-quasi/feedback@53ea: "ふつうの binomial では φ が1に固定されます。family を変えましょう。"
fit-quasi/wrong/cbind-total/feedback@fa50: "2列目は発芽しなかった種子の数、`n - germ` です。"
fit-quasi/wrong/no-interaction/feedback@614c: "`+` では交互作用が入りません。`*` を使いましょう。"
seed-rows/title@3dbd: "種子1粒を1行にする"
seed-rows/text@9b18: "同級生が、{{sum(s$n)}}粒の種子を1粒1行（発芽は1、不発芽は0）にして入力し直しました。二項 GLM を当てはめると φ = {{phi.rows | .2f}} になり、「過分散が消えた」と言っています。"
seed-rows/question@9493: "これで二項モデルの標準誤差を信用してよいでしょうか。"
seed-rows/hints/1@b626: "抽出液は、何に対して与えましたか。"
seed-rows/hints/2@7b6f: "シャーレが1枚乾いたら、何行分のデータが影響を受けるでしょうか。"
seed-rows/explanation@2030: "種子を独立として扱うのは**擬似反復**です。実験単位はシャーレなのに、このモデルには、どの種子が同じシャーレにあったかという情報さえありません。"
seed-rows/still-shared/text@b4cd: "同じシャーレの種子は条件を共有しているので、信用できない"
seed-rows/still-shared/feedback@8a0b: "入力し直しても、実験も標準誤差も変わりません。"
seed-rows/rows-are-units/text@2cff: "独立な繰り返しが{{nrow(s)}}から{{sum(s$n)}}に増えたので、標準誤差は信用できる"
seed-rows/rows-are-units/feedback@4ba1: "抽出液は種子ごとではなく、シャーレごとに与えました。行を増やしても、実験単位は増えません。"
seed-rows/gof-proves/text@cf8c: "φ がほぼ1で二項モデルが裏づけられたので、信用できる"
seed-rows/gof-proves/feedback@41c4: "0/1 の値の分散は平均で決まってしまうので、このような行から求めた φ にシャーレの効果は現れません。"
random-effect/title@46dc: "シャーレごとの当たり外れ"
random-effect/text@d1c3: |
  2つ目の対処法は、原因をモデルにします。シャーレごとの値 r を線形予測子に加えます。

      logit(p) = β₀ + 処理の効果 + r,   r ~ Normal(0, σ²)

  ここでの ~ は、r が平均0、標準偏差 σ の正規分布に従うという意味です。推定するのは個々の r ではなく σ です。r を**ランダム効果**、β を**固定効果**といい、両方をもつ GLM が**一般化線形混合モデル**（GLMM）です。
random-effect/figure@5725: "40粒のシャーレで発芽する種子の数"
random-effect/figure@3955: "確率"
random-effect/figure@2690: "シャーレ差なし（二項分布）"
random-effect/figure@ac81: "シャーレ差あり（r の SD は 0.6）"
which-random/title@839a: "固定効果かランダム効果か"
which-random/text@3e95: "固定効果は、自分で選び、次回も使うような水準どうしを比べます。ランダム効果は、ほかの多数を代表していて、個々の名前には意味がない単位を表します。"
which-random/question@8636: "`s` のどの列をランダム効果にすべきでしょうか。"
which-random/hints/1@c095: "来年この実験を繰り返すとしたら、新しくなるのはどの水準でしょうか。"
which-random/hints/2@62bd: "種子をひとまとめにしているが、処理ではないものを探しましょう。"
which-random/explanation@f696: "鉢、区画、同腹の子、調査地なども、よくこのシャーレと同じ役割をもちます。"
which-random/plate/text@9d48: "種子をまいた容器である `plate`"
which-random/plate/feedback@b572: "追試では新しいシャーレを使います。知りたいのはシャーレ間のばらつきで、7番のシャーレのことではありません。"
which-random/random-treatment/text@981b: "シャーレに無作為に割り付けるものなので `extract`"
which-random/random-treatment/feedback@bb36: "無作為に割り付けても、ランダム効果にはなりません。マメとキュウリは、まさに比べたい水準です。"
which-random/random-genotype/text@9071: "遺伝子型は自然界でばらつくので `gen`"
which-random/random-genotype/feedback@50e7: "この2つは、比べるために選んだものです。また、2水準では分散をほとんど推定できません。"
which-random/random-response/text@e981: "偶然にばらつくので `germ`"
which-random/random-response/feedback@2426: "それは応答です。その偶然のばらつきは、すでに二項分布で表されています。"
fit-glmm/title@ac45: "GLMM を当てはめる"
fit-glmm/text@792c: |
  `glmer` の書き方は `glm` と同じで、項が1つ増えるだけです。たとえば `(1 | pot)` は、鉢ごとのランダム切片を表します。

  ```
  glmer(y ~ x + (1 | pot), family = poisson, data = trial)
  ```
  余分なばらつきはランダム効果が受けもつので、family には quasi をつけません。固定効果の部分は `cbind(germ, n - germ) ~ gen * extract` でした。
fit-glmm/question@8aa6: "シャーレごとのランダム切片をもつ発芽のモデルを、`s` に当てはめてください。"
fit-glmm/hints/1@12ad: "固定効果の部分はそのままにして、グループの列名をかっこに入れた項を加えます。"
fit-glmm/hints/2@6f03: "式に `+ (1 | plate)` を加え、`family = binomial` とします。"
fit-glmm/explanation@87bd: "各シャーレの r は観測できないので、尤度は r のとりうる値すべてについて平均します。`glmer` はこれをラプラス近似で計算します。R では、先に `library(lme4)` を実行してください。"
fit-glmm/wrong/no-interaction/feedback@614c: "`+` では交互作用が入りません。`*` を使いましょう。"
fit-glmm/wrong/no-random/feedback@cf57: "それはふつうの GLM です。`glmer` を使い、シャーレの項を加えましょう。"
plate-sd/title@424d: "シャーレの差はどのくらいか"
plate-sd/text@cecd: "この当てはめを `fitm` とします。`fixef` は固定効果を、`VarCorr` は r の分散を返します。分散の平方根が σ です。切片は、遺伝子型 A にマメの抽出液を与えた、標準的なシャーレ（r = 0）での対数オッズです。"
plate-sd/question@59ba: "この処理で、条件のよいシャーレ（r = 2σ）の発芽確率はいくつでしょうか。"
plate-sd/hints/1@3110: "シャーレの r は、線形予測子に加えます。"
plate-sd/hints/2@8bdc: "切片に σ の2倍を加えます。対数オッズは `plogis` で確率に直せます。"
plate-sd/explanation@e44e: "同じ処理でも、よいシャーレでは {{answer}}、標準的なシャーレでは {{plogis(b0)}}、悪いシャーレ（r = −2σ）では {{plogis(b0 - 2 * sigma)}} になります。"
plate-sd/wrong/no-exp/feedback@46ed: "それは対数オッズです。`plogis` で確率に直しましょう。"
plate-sd/wrong/odds-for-p/feedback@de64: "それはオッズです。1 + オッズ で割りましょう。"
plate-sd/wrong/wrong-scale/feedback@3fd4: "σ はロジットの尺度での値です。先に切片に 2σ を加え、それから変換します。"
plate-sd/wrong/variance-for-sd/feedback@1000: "分散を使っています。表示されている値は、すでに σ です。"
plate-g/title@3c47: "シャーレの効果は必要か"
plate-g/text@1bbb: |
  擬似尤度のモデルと違い、GLMM には尤度があります。二項 GLM は σ = 0 の場合にあたるので、2つのモデルはネストしています。`logLik` は最大対数尤度 ℓ を返します。ここでの df はパラメータの数です。

  G を評価するため、ブートストラップ法も使います。シャーレに差のないデータを生成し、両方のモデルを当てはめ直します。σ の推定値は負にならないので0で止まることが多く、そのときは G = 0 です。
plate-g/question@fab2: "シャーレの効果を加えたときの尤度比検定統計量 G はいくつでしょうか。"
plate-g/hints/1@66e9: "G は、小さいモデルから大きいモデルへの −2ℓ の減少です。"
plate-g/hints/2@4882: "2つ目の ℓ から1つ目の ℓ を引き、2倍します。"
plate-g/explanation@0276: "G = {{answer | .2f}} で、ブートストラップ法では P ≈ {{mean(g >= answer) | .3f}} なので、σ = 0 を棄却します。大標本での近似は、G の半数が0になるとみて、自由度1の χ² 分布の上側確率を半分の {{halved | .2g}} にします。シャーレが{{nrow(s)}}枚しかないと{{mean(g == 0) | .0%}}が0になるので、ここではこの近似は保守的すぎます。"
plate-g/wrong/no-two/feedback@b715: "それは ℓ の増加です。G はその2倍です。"
plate-g/wrong/g-sign/feedback@4eaf: "大きいモデルのほうが ℓ は大きいので、G は正です。引く順序を逆にしましょう。"
plate-g/wrong/g-aic/feedback@c51b: "それは AIC の差です。G に罰則項はありません。"
keep-plate/title@c9ac: "残すか、除くか"
keep-plate/text@fd07: "{{nrow(s)}}枚のシャーレから求めた σ は {{sigma | .2f}} で、ブートストラップ法は σ = 0 を棄却しました。しかし、この枚数では σ はおおまかにしかわかりません。実験をやり直したところ、今度は棄却されなかったとしましょう。"
keep-plate/question@f15b: "そのとき、シャーレの効果はどうすべきでしょうか。"
keep-plate/hints/1@a00f: "レッスン8を思い出しましょう。棄却できないことから何がいえますか。"
keep-plate/hints/2@37e7: "不要な σ が入ることと、標準誤差が小さすぎることでは、どちらが困るでしょうか。"
keep-plate/explanation@f8c1: "検定の結果がどうであれ、同じシャーレの種子は環境を共有しています。ランダム効果は、P値を見る前に実験計画から決めましょう。シャーレに差がなかった場合も、σ の推定値が0に近くなるだけで、失うものはわずかです。"
keep-plate/by-design/text@9a84: "種子はシャーレごとにまとめてまいたので、モデルに残す"
keep-plate/by-design/feedback@df0d: "この項は実験計画から必要になったものです。検出力の低い検定は、除く理由になりません。"
keep-plate/ns-no-effect/text@20b5: "シャーレに差がないと検定で示されたので、除く"
keep-plate/ns-no-effect/feedback@1451: "棄却できなくても、σ = 0 とはいえません。この枚数では、中程度の σ に対する検出力は低いのです。"
keep-plate/model-shopping/text@6da0: "交互作用のP値が小さくなるほうを選ぶ"
keep-plate/model-shopping/feedback@6901: "P値を見てモデルを選ぶと、また誤検出が増えてしまいます。"
three-answers/title@21f5: "3つの答え"
three-answers/text@f0a2: |
  各モデルでの、交互作用のWald検定（推定値 / SE）の結果です。擬似二項モデルのP値は、F検定と同じく、φ が推定値であることも考慮しています。なお、このデータは、方法によって結果が分かれる例として、多数のシミュレーションから選んだものです。

  | モデル | 推定値 | SE | P |
  |---|---|---|---|
  | 二項 GLM | {{b3 | .2f}} | {{se | .3f}} | {{Pb | .3f}} |
  | 擬似二項 | {{b3 | .2f}} | {{se * sqrt(phi) | .3f}} | {{Pq | .3f}} |
  | GLMM | {{row[1] | .2f}} | {{row[2] | .3f}} | {{row[4] | .3f}} |
three-answers/question@fefc: "妥当なまとめはどれでしょうか。"
three-answers/hints/1@0901: "P値を見る前に、推定値と標準誤差を比べましょう。"
three-answers/hints/2@0d99: "シャーレ間の違いを考慮しているのは、どの行でしょうか。"
three-answers/explanation@2cb1: "方法はP値を見る前に決めます。GLMM のP値は σ を既知として扱うため、シャーレが少ないとやや甘くなります。擬似尤度は1単位1行のデータに向き、GLMM は1単位に複数の行があっても使えます。"
three-answers/modest/text@5840: "交互作用の証拠はある程度あるが、GLM はそれを誇張している"
three-answers/modest/feedback@2a83: "2つの対処法では、推定値はほぼ同じで、どちらも標準誤差が大きくなっています。"
three-answers/bright-line/text@1b60: "P値が0.05を下回るのは一方だけなので、2つの対処法は矛盾している"
three-answers/bright-line/feedback@bea6: "推定値も標準誤差もほぼ一致しています。0.05を境に自然が変わるわけではありません。"
three-answers/smallest-se/text@6733: "精度が最も高いので、二項 GLM の結果を報告すべきだ"
three-answers/smallest-se/feedback@f871: "SE が小さいのは、シャーレの違いを無視したからです。見かけの精度にすぎません。"
three-answers/ns-no-effect/text@966a: "擬似二項モデルから、交互作用はないことがわかる"
three-answers/ns-no-effect/feedback@b125: "推定値の大きさはほかと同じです。P値が0.05を超えても、効果がないとはいえません。"
two-cabinets/title@d950: "モデルでは直せないもの"
two-cabinets/text@335d: "別の学生が、高温の恒温器と低温の恒温器にシャーレを20枚ずつ入れました。発芽は高温のほうが多く、シャーレをランダム効果にした GLMM では P = 0.001 でした。"
two-cabinets/question@2091: "この差の原因は温度でしょうか。"
two-cabinets/hints/1@caec: "温度は、何に対して設定しましたか。"
two-cabinets/hints/2@b0dc: "その単位は、各処理にいくつありますか。"
two-cabinets/explanation@11fd: "恒温器を増やすか、温度を無作為に割り付け直して実験を繰り返す必要があります。繰り返しの不足は、モデルでは補えません。"
two-cabinets/cannot-tell/text@29f4: "恒温器どうしのほかの違いと区別できない"
two-cabinets/cannot-tell/feedback@4d63: "各温度に恒温器は1台しかなく、光や湿度もそれぞれ違います。"
two-cabinets/rows-are-units/text@acb1: "GLMM でシャーレを考慮し、各温度に20枚あるので、温度が原因だ"
two-cabinets/rows-are-units/feedback@53dd: "温度はシャーレではなく、恒温器ごとに設定しました。各処理の実験単位は1つだけです。"
two-cabinets/model-mends-design/text@9479: "恒温器のランダム効果も加えれば判断できる"
two-cabinets/model-mends-design/feedback@30b1: "恒温器による分け方と温度による分け方はまったく同じなので、どんなモデルでも区別できません。"
recap/title@3105: "まとめ"
recap/text@66dd: |
  - **過分散**があると標準誤差は過小になり、誤検出が増えます。同じモデルからのブートストラップ法では直りません。
  - **擬似尤度**では SE を √φ 倍し、自由度あたりの G / φ を F 分布で検定します。
  - **GLMM** は単位ごとに**ランダム効果**を与え、そのばらつき σ を推定します。単位が少なければ、σ = 0 はブートストラップ法で検定します。
  - 何が実験単位かを決めるのは、行数ではなく実験計画です。

  ```
  sum(residuals(fitb, type = "pearson")^2) / df.residual(fitb)   # φ
  fitq <- glm(cbind(germ, n - germ) ~ gen * extract,
              family = quasibinomial, data = s)
  anova(fitq, test = "F")
  fitm <- glmer(cbind(germ, n - germ) ~ gen * extract + (1 | plate),
                family = binomial, data = s)
  fixef(fitm); sqrt(VarCorr(fitm)$plate[1]); logLik(fitm)
  ```
rescale/title@3018: "標準誤差を補正する"
rescale/text@3176: "{{counts}}を{{cause}}で説明するポアソン回帰で、残差逸脱度は D = {{D | .2f}}、ピアソンの X² = {{X2 | .2f}}、自由度は {{n - 2}} でした。傾きの標準誤差は {{se | .4g}} です。"
rescale/stories/1/counts@4bf8: "葉1枚あたりのハダニの数"
rescale/stories/1/cause@e5a9: "葉齢"
rescale/stories/2/counts@9bc9: "土壌コアあたりのミミズの数"
rescale/stories/2/cause@1625: "土壌水分"
rescale/stories/3/counts@0cb7: "ヒツジ1頭あたりのマダニの数"
rescale/stories/3/cause@115a: "体重"
rescale/phi/question@6e7d: "分散パラメータ φ のピアソン推定値はいくつでしょうか。"
rescale/phi/hints/1@4c22: "φ は、残差自由度1つあたりのばらつきです。ピアソン推定値には、D ではなく X² を使います。"
rescale/phi/hints/2@59f2: "ピアソンの X² を自由度で割ります。どちらの数も本文にあります。"
rescale/phi/explanation@e875: "φ = {{X2 | .2f}} / {{n - 2}} = {{answer}} です。"
rescale/phi/wrong/phi-deviance/feedback@f34e: "それは D / df で、大まかな目安です。ピアソンの X² を使いましょう。"
rescale/se/question@6c3a: "擬似ポアソンモデルでの、傾きの標準誤差はいくつでしょうか。"
rescale/se/hints/1@b555: "擬似尤度では、分散をすべて φ 倍します。標準誤差は、分散の平方根です。"
rescale/se/hints/2@4697: "`SE * sqrt(phi)` の `SE` にポアソン回帰の標準誤差を、`phi` に求めた φ を入れます。"
rescale/se/explanation@28ba: "{{se | .4g}} × √{{phi}} = {{answer | .2g}} です。"
rescale/se/wrong/se-phi/feedback@9b33: "φ 倍になるのは分散なので、SE は √φ 倍になります。"
rescale/se/wrong/se-divided/feedback@a559: "余分なばらつきがあると、SE は小さくではなく大きくなります。"
quasi-test/title@725b: "ばらつきを考慮した検定"
quasi-test/text@3328: "{{treatment}}で{{counts}}は変わるでしょうか。ポアソンモデルでは G = {{G | .2f}}（自由度1）、φ = {{phi | .2f}} でした。α = 0.05 の棄却限界値は、χ² では3.84、F では {{border | .2f}} です。"
quasi-test/stories/1/counts@d913: "トラップあたりのナメクジの数"
quasi-test/stories/1/treatment@4773: "マルチ"
quasi-test/stories/2/counts@c2e6: "葉1枚あたりの病斑の数"
quasi-test/stories/2/treatment@9794: "殺菌剤"
quasi-test/f/question@6626: "擬似尤度の F 統計量はいくつでしょうか。"
quasi-test/f/hints/1@5afe: "過分散があると、G はおよそ φ 倍に大きくなります。F 統計量は、それを補正したものです。"
quasi-test/f/hints/2@2991: "G をその自由度で割り、さらに φ で割ります。棄却限界値はまだ使いません。"
quasi-test/f/explanation@0ab3: "F = {{G | .2f}} / {{phi | .2f}} = {{answer}} です。"
quasi-test/f/wrong/g-root-phi/feedback@487a: "√φ を使うのは標準誤差です。G は分散と同じようにふるまうので、φ そのもので割ります。"
quasi-test/f/wrong/g-times-phi/feedback@c0b8: "G は、余分なばらつきですでに引き伸ばされています。割ってもとに戻しましょう。"
quasi-test/decision/question@270c: "α = 0.05 では、どう判断しますか。"
quasi-test/decision/hints/1@75fd: "φ は 1 よりかなり大きいので、過分散を考慮した検定が必要です。それができるのは、G と F のどちらでしょうか。"
quasi-test/decision/hints/2@e3d0: "求めた F を、F の棄却限界値と比べます。棄却するのは、F がそれを超えるときだけです。"
quasi-test/decision/explanation@2cac: "F = {{f}} を {{border | .2f}} と比べます。"
quasi-test/decision/reject/text@5132: "帰無モデルを棄却する"
quasi-test/decision/reject/feedback@32c7: "棄却するのは、G ではなく F が棄却限界値を超えたときだけです。"
quasi-test/decision/keep/text@e0ad: "帰無モデルを棄却しない"
quasi-test/decision/keep/feedback@8894: "棄却しないのは、F が棄却限界値に届かないときだけです。"
quasi-test/decision/boot-cures/text@615b: "代わりにポアソン分布のブートストラップ法で決める"
quasi-test/decision/boot-cures/feedback@8c66: "その反復には余分なばらつきがありません。χ² 検定と同じく、棄却しすぎます。"
group-effect/title@91db: "ランダム効果を読む"
group-effect/text@5183: "{{event}}確率を、ロジスティック GLMM で表します。固定効果は切片 {{b0 | .2f}} だけです。{{group}}ごとのランダム切片の*分散*は {{variance | .3f}} です。"
group-effect/stories/1/event@4f74: "卵がふ化する"
group-effect/stories/1/group@75ef: "巣"
group-effect/stories/2/event@68ac: "挿し穂が発根する"
group-effect/stories/2/group@ad9a: "トレイ"
group-effect/stories/3/event@5a29: "幼生が生き残る"
group-effect/stories/3/group@281a: "水槽"
group-effect/poor-group/question@a091: "標準的なものより標準偏差2つ分だけ低い{{group}}では、確率はいくつでしょうか。"
group-effect/poor-group/hints/1@252d: "本文にあるのは分散なので、まず標準偏差 σ を求めます。ランダム効果は、対数オッズに加わります。"
group-effect/poor-group/hints/2@ea5b: "σ は分散の平方根です。`plogis(intercept - 2 * SD)` の `intercept` に切片を、`SD` に σ を入れます。"
group-effect/poor-group/explanation@6829: "σ = {{sqrt(variance) | .3f}} なので、plogis({{b0 | .2f}} − 2 × {{sqrt(variance) | .3f}}) = {{answer | .2g}} です。"
group-effect/poor-group/wrong/variance-for-sd/feedback@6f2a: "分散を使っています。σ はその平方根です。"
group-effect/poor-group/wrong/no-exp/feedback@0877: "それは対数オッズです。`plogis` で変換しましょう。"
group-effect/poor-group/wrong/wrong-side/feedback@cf5d: "それは標準偏差2つ分だけ高い場合です。2σ を引きましょう。"
count-units/title@e9e8: "繰り返しはいくつか"
count-units/text@6e60: "{{kinds}}種類の{{treatments}}を比べる試験です。それぞれを{{each}}つの{{units}}に無作為に割り付けました。その1つあたりの{{items}}の数は {{inside}} です。データは1個体1行で、{{items}}は全部で{{kinds * each * inside}}個体です。"
count-units/stories/1/treatments@bbf3: "餌"
count-units/stories/1/units@df4f: "水槽"
count-units/stories/1/items@b474: "魚"
count-units/stories/2/treatments@7f4f: "かん水方法"
count-units/stories/2/units@10d0: "トレイ"
count-units/stories/2/items@c4c8: "苗"
count-units/stories/3/treatments@c128: "敷料"
count-units/stories/3/units@5501: "豚房"
count-units/stories/3/items@0862: "子豚"
count-units/units/question@1e91: "試験全体で、独立な実験単位はいくつあるでしょうか。"
count-units/units/hints/1@addc: "実験単位とは、処理を無作為に割り付けた対象のことです。それは{{items}}と{{units}}のどちらですか。"
count-units/units/hints/2@8f76: "処理の種類の数に、1つの処理を割り付けた実験単位の数を掛けます。"
count-units/units/explanation@8bf1: "処理を割り付けたのは{{units}}で、その数は {{kinds}} × {{each}} = {{answer}} です。"
count-units/units/wrong/rows-are-units/feedback@3d1a: "それは行の数です。同じ場所に入っている個体は、処理も偶然の条件も共有しています。"
count-units/units/wrong/per-treatment/feedback@3f2e: "それは1つの処理での数です。すべての処理について数えましょう。"
