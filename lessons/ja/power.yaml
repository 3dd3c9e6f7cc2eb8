title@09a7: "有意でない結果と検出力"
summary@c727: "「効果が見つからなかった」と「効果がない」を区別し、研究に必要な個体数を求めます。"
fertiliser/title@f419: "施肥に効果はあるか"
fertiliser/text@bf16: "今度は列 `f` に注目します。{{sum(d$f == \"T\")}}個体は施肥区（T）、残りは対照区（C）です。モデル `fitf`（`y ~ f`）では、区ごとに別の平均を考えます。下の**箱ひげ図**では、箱が各区の中央の半数の範囲、箱の中の線が中央値です。"
fertiliser/figure@b738: "対照区 (C) と施肥区 (T)"
fertiliser/figure@3632: "種子数 y"
fertiliser/question@3e17: "χ²分布を使う尤度比検定で、`fitf` を帰無モデル `fit0` と比べてください。"
fertiliser/hints/1@0528: "レッスン7と同じ逸脱度分析です。小さいほうのモデルを先に書きます。"
fertiliser/hints/2@fa56: "`anova` に、2つのモデルと `test = \"Chisq\"` を渡します。"
fertiliser/explanation@38cd: "G = {{fit0$deviance - fitf$deviance | .2g}}、自由度1で、P = {{Pf}} です。帰無モデルは棄却されません。"
fertiliser/accepted/by-hand/feedback@d55c: "P値を直接計算しましたね。同じ検定です。"
fertiliser/wrong/size-model/feedback@0334: "それは体サイズの検定です。施肥のモデルは `fitf` です。"
fertiliser/wrong/lower-tail/feedback@8e76: "それは G より下側の面積です。P値は上側の面積です。"
not-rejected/title@09bd: "大きなP値が語ること"
not-rejected/text@5be3: "P = {{Pf}} なので、施肥の効果は**有意ではありません**。2つの区にこの程度の差がつくことは、偶然だけでもよくあります。"
not-rejected/question@431e: "報告に書くべき文はどれでしょうか。"
not-rejected/hints/1@c3f0: "施肥で種子が本当に1%増えるとしたら、この実験でそれがわかったでしょうか。"
not-rejected/hints/2@9fde: "「証拠がない」ことと、「ないという証拠がある」ことは違います。"
not-rejected/explanation@31c5: "検定は非対称です。小さなP値は帰無モデルに反する証拠になりますが、大きなP値は帰無モデルの正しさを示しません。「棄却しない」と述べたうえで、データと矛盾しない効果の範囲を調べます。"
not-rejected/no-evidence/text@ff11: "施肥で種子数が変わるという証拠は得られなかった"
not-rejected/no-evidence/feedback@60a6: "証拠について述べるだけで、効果の有無は決めつけていません。"
not-rejected/ns-no-effect/text@affd: "このデータから、施肥は種子数にまったく影響しないことが示された"
not-rejected/ns-no-effect/feedback@79a3: "小さな効果が本当にあっても、このようなP値はよく出ます。この検定では「小さい」と「ない」を区別できません。"
not-rejected/p-null-true/text@f3f9: "施肥に効果がない確率は {{Pf | .0%}} である"
not-rejected/p-null-true/feedback@a9df: "P値は効果がないと仮定して計算するので、効果がない確率にはなりません。"
allowed/title@afa8: "データと矛盾しない範囲"
allowed/text@9d36: |
  95%**信頼区間**は、α = 0.05 の検定で棄却されない効果の大きさをすべて集めたものです。`confint` は尤度比検定を使ってこれを求めます。しくみはレッスン12で学びます。

  下では `cbind` で、推定値と区間の両端（`2.5 %` と `97.5 %` の列）を並べています。`exp` をとると、`fT` の行は「施肥区の平均 / 対照区の平均」という比になります。
allowed/question@e9ef: "この区間で考えられる種子数の増加は、最大でどれだけでしょうか。"
allowed/hints/1@953f: "比が1なら変化はありません。1より大きいのは、区間のどちらの端でしょうか。"
allowed/hints/2@2c5d: "比が1.25なら、25%の増加です。"
allowed/explanation@a339: "{{1 - ci[1] | .0%}} の減少から {{answer | .1f}}% の増加まで、どれもデータと矛盾しません。「効果なし」はその中の1つにすぎず、栽培者にとって見過ごせない値も含まれています。"
allowed/wrong/ratio-vs-drop/feedback@0997: "それは、対照区の平均を100としたときの施肥区の平均です。増加分は、100を超えた部分です。"
allowed/wrong/estimate-for-limit/feedback@6c6d: "それは増加の推定値です。考えられる最大の増加は、区間の上端にあります。"
allowed/wrong/wrong-end/feedback@20fb: "それは考えられる最大の*減少*です。増加は、1より大きい比で表されます。"
two-trials/title@6804: "2通りの「見つからない」"
two-trials/text@facc: "別の試験 A と B があり、どちらもP値は0.05より大きいとします。横線は比の95%信頼区間です。施肥は、10%以上の増加がなければ採算がとれません。"
two-trials/figure@5d74: "平均の比（1 は効果なし）"
two-trials/figure@b81c: "A: 0.70～1.49"
two-trials/figure@924b: "B: 0.97～1.05"
two-trials/figure@ef54: "1.10: 採算がとれる最小の比"
two-trials/question@cb8e: "施肥では採算がとれないという証拠になるのは、どの試験でしょうか。"
two-trials/hints/1@09c5: "破線は、採算がとれる最小の増加を示しています。"
two-trials/hints/2@b2f4: "それ以上の増加をまったく含まないのは、どちらの区間でしょうか。"
two-trials/explanation@b86e: "「大きな効果はない」という証拠になるのは狭い区間です。P値が大きいだけでは証拠になりません。"
two-trials/narrow/text@358e: "試験 B だけ"
two-trials/narrow/feedback@1880: "区間全体が、比 1.10 を下回っています。"
two-trials/wide/text@f8a8: "試験 A だけ"
two-trials/wide/feedback@1720: "A では大幅な減少も、5割近い増加もありえます。何も決着しません。"
two-trials/ns-no-effect/text@61d4: "どちらも帰無モデルを棄却しないので、両方"
two-trials/ns-no-effect/feedback@9e28: "判定は同じでも、区間は違います。一方では、大きな増加がまだありえます。"
two-trials/cannot-tell/text@c5b8: "データは効果を否定する証拠にならないので、どちらでもない"
two-trials/cannot-tell/feedback@11dc: "効果がちょうど0だとは示せませんが、大きな効果を否定することはできます。"
two-errors/title@e9f6: "もう1つの過誤"
two-errors/text@1826: |
  試験 A は、役に立つ効果を見逃したのかもしれません。誤りには2種類ありました。

  | 真実 | 棄却する | 棄却しない |
  |---|---|---|
  | 効果がない | 第一種の過誤（確率 α） | 正しい（確率 1 − α） |
  | 効果がある | 正しい（確率 1 − β） | 第二種の過誤（確率 β） |

  本当にある効果を検出できる確率 1 − β を、検定の**検出力**といいます（添字のないこの β は過誤の確率で、係数 β₀、β₁ とは無関係です）。

  α は自分で決めます。一方 β は、効果の大きさとデータの量で決まります。そのため検出力には必ず「もし」がつきます。*もし*真の傾きがこの値で、これだけの個体を育てたら、どのくらいの割合で棄却できるでしょうか。
curve/title@b19b: "もう一度見つかるか"
curve/text@3169: "体サイズに戻りましょう。傾きは b₁ = {{b1}}、P = {{P | .2g}} でした。この推定値がちょうど真の値だとして、多くの人がそれぞれ新しい{{nrow(d)}}個体で追試をするとします。"
curve/figure@92b1: "研究に使う個体数"
curve/figure@07d7: "検出力"
curve/figure@e95d: "近似式"
curve/figure@daeb: "シミュレーション"
curve/figure@1456: "検出力80%"
curve/question@1fcf: "α = 0.05 で帰無モデルを棄却できる人の割合は、どのくらいでしょうか。"
curve/predictions/1@bb3e: "約97%"
curve/predictions/2@2f57: "約80%"
curve/predictions/3@64c9: "半分より少し多い"
curve/predictions/4@9521: "約5%"
curve/task@19fd: "検出力が80%になる個体数を探しましょう。次に傾きを半分にし、0も試しましょう。"
curve/controls/plants/label@8b6b: "個体数"
curve/controls/slope/label@3991: "真の傾き"
curve/readout@0f94: "400回のうち{{hits}}回で棄却（{{hits / 400 | .0%}}）。近似式では {{approx.power(plants) | .0%}} です。"
curve/explanation@2084: "棄却できるのは半分より少し多いだけで、約 {{power | .0%}} です。個体数を2倍にすると {{pnorm(sqrt(2) * b1 / se - 1.96) | .0%}} になります。傾きが小さいほどずっと多くの個体が必要で、傾きが0なら曲線は α の高さで水平になります。"
miss-rate/title@17a9: "2つの世界"
miss-rate/text@42b6: "傾きのない畑と、真の傾きが {{b1}} の畑を1,000か所分ずつシミュレーションして、G を求めました。どちらの世界でも、G ≥ 3.84（縦線）なら棄却します。"
miss-rate/figure@c2e0: "傾きがないときの G"
miss-rate/figure@bfe5: "畑の数"
miss-rate/figure@4b15: "傾きがあるときの G"
miss-rate/question@920c: "この結果から、第二種の過誤の確率 β を割合で推定してください。"
miss-rate/hints/1@e6dc: "棄却しないことが誤りになるのは、どちらの世界でしょうか。"
miss-rate/hints/2@4cd8: "右の図で、G が縦線に届かない畑を数えましょう。"
miss-rate/explanation@2074: "傾きのある1,000か所の畑のうち{{1000 - hits}}か所で見逃したので、β は約 {{answer | .3f}} です。2つの山は重なっているため、どこに線を引いても完全には分けられません。"
miss-rate/wrong/beta-for-power/feedback@555f: "それは検出力、つまり傾きを検出できた畑の割合です。β は見逃した畑の割合です。"
miss-rate/wrong/alpha-for-beta/feedback@3c1d: "それは第一種の過誤の確率です。第二種の過誤は、傾きが本当にあるときにだけ起こります。"
miss-rate/wrong/null-world/feedback@f603: "傾きがなければ、棄却しないのが正解です。傾きがある世界のほうを使いましょう。"
stricter/title@ade2: "なぜ0.05なのか"
stricter/text@fc24: |
  α = 0.05 は慣習であって、自然の法則ではありません。誤検出の損失が大きいなら、データを見る前に0.01と決めてもよいのです。すると検出力はどうなるでしょうか。

  傾きのある畑は、この教材独自の関数で作りました。ブートストラップ法と同じですが、どの世界から生成するかを `mean` で指定します。

  ```
  runs <- lr_simulate(fit0, fit1, 1000, mean = fitted(fit1))
  ```
  G の値は `runs$G` に入っています。α = 0.01 の棄却限界値は次のとおりです。
stricter/question@3cf4: "`runs` を使って、α = 0.01 での検出力を割合で推定してください。"
stricter/hints/1@10a5: "検出力は、これらの畑のうち棄却されるものの割合です。"
stricter/hints/2@93e6: "ブートストラップのP値と同じです。`mean(x >= 2)` で、`x` のうち2以上の割合が求まります。"
stricter/explanation@24df: "検出力は {{mean(runs$G >= 3.84) | .0%}} から {{mean(runs$G >= qchisq(0.99, 1)) | .0%}} に下がります。個体数が同じなら、誤検出を減らすと見逃しが増えます。読者が自分の α で判断できるように、「P < 0.05」だけでなくP値そのものを報告しましょう。"
stricter/accepted/rounded/feedback@594d: "棄却限界値を丸めても、結果はほとんど変わりません。"
stricter/accepted/rounded-3/feedback@594d: "棄却限界値を丸めても、結果はほとんど変わりません。"
stricter/wrong/beta-for-power/feedback@174f: "それは見逃しの割合 β です。検出力は、棄却限界値に達する割合です。"
stricter/wrong/old-alpha/feedback@6d66: "それは α = 0.05 での検出力です。厳しい検定では、棄却限界値が大きくなります。"
stricter/wrong/boot-count/feedback@3ed6: "それは畑の数です。1,000で割るか、`sum` の代わりに `mean` を使いましょう。"
stricter/wrong/power-from-p/feedback@0993: "それは 1 − P で、傾きのない世界の値です。検出力は、傾きのある世界から求めます。"
repeat-study/title@6685: "追試の失敗"
repeat-study/text@3c7b: "私たちの研究では、体サイズについて P = {{P | .2g}} でした。同僚が新しい{{nrow(d)}}個体で追試をしたところ、傾きは正で、P = 0.15 でした。"
repeat-study/question@de7c: "この結果をどう受け止めればよいでしょうか。"
repeat-study/hints/1@7c02: "傾きが本当にある畑のシミュレーションを思い出しましょう。"
repeat-study/hints/2@ae11: "そのうち、棄却できなかった畑はどのくらいありましたか。"
repeat-study/explanation@cf9f: "真の傾きが {{b1}} でも、追試の約 {{1 - power | .0%}} はそれを見逃します。2つの研究が食い違うかどうかは、判定ではなく推定値と区間を比べて判断します。"
repeat-study/ordinary/text@77a4: "私たちの傾きが正しくても、ふつうに起こる結果だ"
repeat-study/ordinary/feedback@503c: "この個体数では、見逃しはよく起こります。"
repeat-study/replication/text@5adb: "追試でも {{1 - P | .0%}} の確率で棄却されるはずなので、意外な結果だ"
repeat-study/replication/feedback@2d5c: "1 − P は、結果が再現される確率ではありません。その確率は検出力で、ここでは約 {{power | .0%}} です。"
repeat-study/ns-no-effect/text@ff26: "私たちの結果が第一種の過誤だったことを示している"
repeat-study/ns-no-effect/feedback@044c: "追試のほうが第二種の過誤なのかもしれません。棄却できなくても、帰無モデルが正しいことにはなりません。"
sample-size/title@b067: "何個体が必要か"
sample-size/text@e9c1: |
  傾きの**標準誤差**（SE）は、推定値が研究ごとにどのくらいばらつくかを表します。推定値が0から約 1.96 SE 以上離れると棄却されます（1.96² が棄却限界値の3.84です）。そのため、検出力曲線の式はおよそ次のとおりです。

      検出力 = pnorm(傾き / SE − 1.96)

  `pnorm` は、釣り鐘形の正規分布の曲線でその値より左側の面積を返します。検出力を80%にするには、傾き / SE が2.8でなければなりません。この比は √n に比例し、個体数を4倍にすると2倍になります。

  {{nrow(d)}}個体での傾きは {{b1 | .5f}}、SE は {{se | .5f}} です。
sample-size/question@aa4d: "この傾きが真の値なら、検出力80%には全部で何個体が必要でしょうか。"
sample-size/hints/1@1f84: "まず現在の「傾き / SE」を求めます。それを何倍にする必要がありますか。"
sample-size/hints/2@0153: "その倍率を2乗して、現在の個体数に掛けます。"
sample-size/explanation@03ad: "現在の「傾き / SE」は {{z | .3f}} なので、n = {{nrow(d)}} × (2.8 / {{z | .3f}})² = {{answer | d}} です。80%という目標も、0.05と同じく慣習です。それでも5回に1回は効果を見逃します。"
sample-size/accepted/round-up/feedback@c5ae: "切り上げておけば安全です。"
sample-size/wrong/no-square/feedback@e34f: "傾き / SE に必要な倍率を、そのまま n に掛けています。この比は √n にしか比例しないので、倍率を2乗しましょう。"
sample-size/wrong/half-power/feedback@98cc: "1.96では、平均的な研究がぎりぎり棄却できるだけで、検出力は50%です。2.8を目指しましょう。"
sample-size/wrong/extra-only/feedback@3ad8: "それは*追加で*必要な個体数です。合計を答えてください。"
huge-study/title@0e84: "ごく小さなP値"
huge-study/text@ce0b: |
  傾きを0.01（体サイズ1あたり種子が1%増加）に固定し、個体数だけを増やします。ちょうどこの傾きを推定した研究では、次の結果になります。

  | 個体数 | SE | P |
  |---|---|---|
  | 100 | {{ses[1] | .2g}} | {{ps[1] | .2g}} |
  | 10,000 | {{ses[2] | .2g}} | {{ps[2] | .2g}} |
  | 40,000 | {{ses[3] | .2g}} | {{ps[3] | .1g}} |

  別の作物の論文に、「体サイズは種子数に影響する（P < 0.0001）」とだけ書かれています。
huge-study/question@1152: "その効果は、P = {{P | .2g}} だった私たちの効果より大きいでしょうか。"
huge-study/hints/1@e126: "表の行ごとに、何が変わり、何が変わっていないでしょうか。"
huge-study/hints/2@3297: "P値は 傾き / SE で決まります。この比だけから傾きがわかるでしょうか。"
huge-study/explanation@cd64: "P値には、効果の大きさとデータの量の両方が混ざっています。推定値とその区間も必ず報告しましょう。"
huge-study/cannot-tell/text@6362: "その論文の推定値がわからないので、判断できない"
huge-study/cannot-tell/feedback@63dc: "ごく小さなP値は、効果が大きくても、研究の規模が大きくても出ます。"
huge-study/p-size/text@aef3: "P値が小さいほど効果は大きいので、大きい"
huge-study/p-size/feedback@fb7b: "表では効果がまったく変わらないのに、P値はいくらでも小さくなります。"
huge-study/assume-large-n/text@e34d: "これほど小さなP値は大規模な研究でしか出ないので、大きくない"
huge-study/assume-large-n/feedback@a177: "効果が強ければ、小規模な研究でもごく小さなP値が出ます。P値だけでは、どちらなのかわかりません。"
winners/title@0c36: "運のよい研究"
winners/text@a5ec: "シミュレーションした1,000か所の畑では、真の傾きはすべて {{b1}}（破線）で、推定値の平均は {{mean(runs$estimate) | .3f}} です。ところが、棄却できた畑だけの平均は {{mean(won) | .3f}} です。"
winners/figure@9cdc: "傾き（すべての畑）"
winners/figure@bfe5: "畑の数"
winners/figure@3e97: "傾き（棄却できた畑）"
winners/question@e41f: "2つ目の平均が大きすぎるのはなぜでしょうか。"
winners/hints/1@e3ed: "左の山のどの部分が、右の図では欠けていますか。"
winners/hints/2@55f5: "推定値が0から約 1.96 SE 離れないと、棄却されません。"
winners/explanation@7825: "これを**勝者の呪い**といいます。検出力が低く、棄却できた結果だけが発表されると、効果は実際より大きく見えます。計画は、運のよい推定値ではなく、意味のある最小の効果に合わせて立てましょう。"
winners/selection/text@8c8c: "傾きを小さく推定した畑は、たいてい棄却できなかったから"
winners/selection/feedback@a332: "検定が、小さな推定値をふるい落とし、大きな推定値を残すのです。"
winners/biased-fit/text@04ae: "ポアソン回帰の最尤推定には、傾きを大きく推定する傾向があるから"
winners/biased-fit/feedback@1a10: "畑全体では、推定値は真の値を中心に分布しています。偏りは、選び出したあとで初めて現れます。"
winners/p-size/text@745e: "P値の小さい畑では、真の効果が大きかったから"
winners/p-size/feedback@abea: "真の傾きは、どの畑でも同じにしました。違うのは運だけです。"
observed-power/title@3aef: "あとから求める検出力"
observed-power/text@7a7e: "施肥の検定は P = {{Pf}} でした。ある読者が、採算のとれる最小の増加である10%を検出できる規模の試験だったのか、と質問しています。"
observed-power/question@a8a5: "どの計算をすれば答えられるでしょうか。"
observed-power/hints/1@8e71: "検出力には必ず「もし」がつきます。この読者の「もし」は何でしょうか。"
observed-power/hints/2@a882: "シミュレーションする世界には、検出したい効果が入っていなければなりません。"
observed-power/explanation@19c5: "近似式では、検出力は約 pnorm(log(1.1) / {{se.f | .3f}} − 1.96) = {{pnorm(log(1.1) / se.f - 1.96) | .2f}} です。この試験では、価値のある増加があってもたいてい見逃したでしょう。"
observed-power/assumed-effect/text@2233: "真の増加が10%の試験をシミュレーションし、棄却を数える"
observed-power/assumed-effect/feedback@4f4a: "検出力は、自分で指定した効果に対して求めるものです。"
observed-power/power-from-p/text@8faf: "1からP値を引いて、検出力は {{1 - Pf | .0%}} とする"
observed-power/power-from-p/feedback@1537: "P値は効果のない世界から求めます。検出力には、効果を仮定した世界が必要です。"
observed-power/observed-effect/text@b73b: "推定した増加で試験をシミュレーションし、棄却を数える"
observed-power/observed-effect/feedback@4041: "この「事後の検出力」はP値の言い換えにすぎず、P値が大きければ必ず低くなります。質問は10%についてでした。"
design/title@9510: "実験計画で検出力を上げる"
design/text@eb2e: |
  検出力を上げる方法は、個体数を増やすことだけではありません。このポアソン回帰の傾きの標準誤差は、ほぼ次の式で表せます。

      SE = 1 / (x の SD × √(種子の総数))

  SD は標準偏差です。私たちのデータでは {{1 / (sd(d$x) * sqrt(sum(d$y))) | .3f}} となり、当てはめで得た値は {{se | .3f}} です。来年も{{nrow(d)}}個体分の場所しかありません。
design/question@044a: "第一種の過誤の確率を0.05に保ったまま、検出力を上げる計画はどれでしょうか。"
design/hints/1@cda2: "SE が小さくなれば、検出力は上がります。"
design/hints/2@658d: "式の分母を大きくするのは、どの計画でしょうか。"
design/explanation@b854: "広い範囲でもモデルが成り立つなら、x の SD を2倍にすることは、個体数を4倍にするのとほぼ同じ効果があります。検出力は、解析のときではなく計画のときに決まります。"
design/spread/text@46b6: "小さいものから大きいものまで、体サイズの範囲を広げて個体を選ぶ"
design/spread/feedback@94f1: "点どうしが離れているほど、傾きは見えやすくなります。"
design/uniform/text@e233: "ばらつきを減らすため、体サイズのそろった個体を選ぶ"
design/uniform/feedback@b6f0: "体サイズこそが調べたいものです。x の SD が小さいと、SE は大きくなります。"
design/boot-adds-data/text@1b75: "ブートストラップの反復を1,000回から100万回に増やす"
design/boot-adds-data/feedback@8614: "反復を増やすとP値は安定しますが、SE の式には現れません。データは増えないのです。"
design/test-till-sig/text@71be: "10個体ごとに検定し、P値が0.05を下回ったらやめる"
design/test-till-sig/feedback@505e: "検定のたびに誤検出の機会が増えるので、第一種の過誤の確率は0.05を超えます。"
plan/title@8631: "研究を計画する"
plan/text@9079: "来年の施肥試験を、どちらの結果になっても何かがわかるように計画します。"
plan/question@66c8: "手順を正しい順に並べてください。"
plan/hints/1@06b4: "考える作業の大半は、植物を育てる前に行います。"
plan/hints/2@8d03: "検出力の計算には効果の大きさが必要で、その結果として個体数が決まります。"
plan/explanation@5eca: "このように計画すれば、意味のある効果はおそらく検出できます。検出されなくても、狭い区間が得られます。"
plan/effect/text@5050: "α と、意味のある最小の効果を決める"
plan/effect/feedback@7e1d: "これは生物学と費用の問題で、最初に考えることです。"
plan/simulate/text@7579: "その効果を、いくつかの個体数でシミュレーションする"
plan/simulate/feedback@aee9: "効果の大きさを決めなければ、シミュレーションはできません。"
plan/choose/text@566e: "十分な検出力が得られる個体数に決める"
plan/choose/feedback@b14f: "検出力曲線がなければ、その上の点は選べません。"
plan/run/text@d4cd: "処理を無作為に割り付け、データをとる"
plan/run/feedback@9eee: "植えてしまってからでは、個体数は選べません。"
plan/report/text@1a31: "結果にかかわらず、推定値、区間、P値を報告する"
plan/report/feedback@61d0: "データがそろうまでは、報告するものがありません。"
recap/title@3105: "まとめ"
recap/text@d1b2: |
  - 棄却できなくても、効果がないとはいえません。**信頼区間**の範囲を読みます。
  - **検出力** 1 − β は、指定した効果があるときに棄却する確率です。1 − P ではありません。
  - 効果、個体数、x の広がり、α が大きいほど、検出力は上がります。
  - P値が小さくても、効果が大きいとは限りません。検出力が低いと、検定を通った推定値は過大になりがちです。

  ```
  anova(fit0, fitf, test = "Chisq")     # 検定
  exp(confint(fitf))                    # データと矛盾しない比
  runs <- lr_simulate(fit0, fit1, 1000, mean = fitted(fit1))
  mean(runs$G >= qchisq(0.95, 1))       # シミュレーションによる検出力
  pnorm(slope / SE - 1.96)              # 近似式による検出力
  ```
  `lr_simulate` はこの教材独自の関数です。R では、`rpois` と `glm` を レッスン6のように `sapply` で繰り返します。
simulated-power/title@5126: "シミュレーションで求める検出力"
simulated-power/text@c992: "予備調査から、{{effect}}ことが示唆されました（P = {{pilot | .3f}}）。この効果が本当にあるとして、新しい研究を{{B}}回シミュレーションしたところ、{{B - hits}}回は帰無モデルが棄却されませんでした。"
simulated-power/stories/1/effect@b2f5: "マルチで雑草の数が減る"
simulated-power/stories/2/effect@f465: "生け垣でハチの訪花数が増える"
simulated-power/stories/3/effect@b8d8: "日陰でカタツムリの数が増える"
simulated-power/power/question@4c79: "新しい研究の検出力を、割合で答えてください。"
simulated-power/power/explanation@8dba: "{{B}}回のうち{{hits}}回で棄却されたので、検出力は {{answer}} です。"
simulated-power/power/wrong/beta-for-power/feedback@c5a1: "それは見逃しの割合 β です。検出力は、棄却できた割合です。"
simulated-power/power/wrong/power-from-p/feedback@2d88: "それは 1 − P です。検出力は、効果を仮定したシミュレーションから求めます。"
simulated-power/misses/question@4f4e: "効果がシミュレーションどおりで、{{teams}}チームがこの研究を行うと、第二種の過誤は何件と期待されますか。"
simulated-power/misses/explanation@a916: "β = 1 − 検出力 なので、{{teams}} × {{1 - power | .3f}} = {{answer | .1f}} です。"
simulated-power/misses/wrong/beta-for-power/feedback@54d0: "それは効果を検出できるチームの数です。第二種の過誤は見逃しのことです。"
simulated-power/misses/wrong/alpha-for-beta/feedback@597f: "α は、効果がないときの過誤の確率です。ここでは効果があるので、β を使います。"
plan-size/title@57c3: "標本サイズを決める"
plan-size/text@78c5: "{{link}}の関係を調べた予備調査では、{{units}}の数は {{n}} で、傾きの標準誤差は {{SE | .3f}} でした。意味のある最小の傾きは {{slope | .2f}} です。α = 0.05 で検出力を80%にするには、傾き / SE が2.8でなければなりません。"
plan-size/stories/1/units@5ed0: "葉"
plan-size/stories/1/link@62dd: "アブラムシの数と葉齢"
plan-size/stories/2/units@0926: "方形区"
plan-size/stories/2/link@aa00: "実生の数と明るさ"
plan-size/total/question@53a5: "本調査では、{{units}}の数をいくつにすればよいでしょうか。"
plan-size/total/explanation@58b0: "n = {{n}} × (2.8 × {{SE | .3f}} / {{slope | .2f}})² = {{answer | d}} です。"
plan-size/total/accepted/round-up/feedback@c5ae: "切り上げておけば安全です。"
plan-size/total/wrong/no-square/feedback@f2ac: "SE は √n に反比例するだけなので、倍率を2乗しましょう。"
plan-size/total/wrong/half-power/feedback@b415: "比が1.96では、検出力は50%にしかなりません。"
read-interval/title@45d2: "この試験で何を否定できるか"
read-interval/text@6064: "{{treatment}}で{{counts}}が増えるかを調べたところ、P = {{P | .2g}} でした。平均の比（処理区 / 対照区）の、`confint` による95%信頼区間は {{ci[1] | .3f}}～{{ci[2] | .3f}} です。{{useful}}%以上の増加なら実用的です。"
read-interval/stories/1/treatment@4bde: "種子コーティング"
read-interval/stories/1/counts@7321: "1列あたりの苗立ち数"
read-interval/stories/2/treatment@ce18: "剪定"
read-interval/stories/2/counts@3b07: "1枝あたりの果実数"
read-interval/stories/3/treatment@855f: "花の植栽帯"
read-interval/stories/3/counts@9fee: "1トラップあたりのヒラタアブの数"
read-interval/verdict/question@4c68: "実用的な増加について、この試験から何がいえるでしょうか。"
read-interval/verdict/explanation@b218: "区間で考えられる増加は最大 {{ci[2] - 1 | .1%}} です。これを {{useful}}% と比べます。"
read-interval/verdict/ruled-out/text@be3d: "実用的な増加があるとは考えにくい"
read-interval/verdict/ruled-out/feedback@36d4: "そういえるのは、区間全体が実用的な増加を下回るときだけです。"
read-interval/verdict/still-open/text@46f5: "実用的な増加はまだありうる"
read-interval/verdict/still-open/feedback@ec40: "そういえるのは、区間が実用的な増加に届くときだけです。"
read-interval/verdict/ns-no-effect/text@7728: "この処理にはまったく効果がないことが示された"
read-interval/verdict/ns-no-effect/feedback@a3cc: "区間には1以外の比もたくさん含まれます。P値が大きくても、1だけを選ぶ理由にはなりません。"
formula-power/title@9245: "その研究は行う価値があるか"
formula-power/text@93df: "{{study}}を計画しています。意味のある最小の傾きは {{slope | .2f}} で、この計画での標準誤差は約 {{SE | .3f}} の見込みです。α = 0.05 で検定します。"
formula-power/stories/1/study@bbf9: "虫こぶの数と枝の長さの調査"
formula-power/stories/2/study@fdd2: "窒素量と分げつ数の試験"
formula-power/power/question@17af: "`pnorm` を使う近似式による検出力を、割合で答えてください。"
formula-power/power/explanation@0e25: "pnorm({{slope | .2f}} / {{SE | .3f}} − 1.96) = {{answer | .2f}} です。"
formula-power/power/wrong/beta-for-power/feedback@a710: "それは、傾きを見逃す確率 β です。"
formula-power/power/wrong/power-from-p/feedback@8b39: "それは、推定値がこの傾きに等しいときの 1 − P です。検出力は、推定値が 1.96 SE を超える確率です。"
formula-power/enough/question@28f1: "80%の検出力が必要だとします。どうすればよいでしょうか。"
formula-power/enough/explanation@8806: "検出力 {{power | .2f}} を0.80と比べます。"
formula-power/enough/go-ahead/text@62b0: "計画どおりに実施する"
formula-power/enough/go-ahead/feedback@8b56: "計画が十分なのは、検出力が0.80以上のときだけです。"
formula-power/enough/enlarge/text@52e4: "先に規模を大きくする"
formula-power/enough/enlarge/feedback@f3d0: "データを増やす必要があるのは、検出力が0.80未満のときだけです。"
formula-power/enough/test-till-sig/text@f71f: "P値が0.05を下回るまでデータを追加し続ける"
formula-power/enough/test-till-sig/feedback@f9c8: "検定を何度も繰り返すと、第一種の過誤の確率が α を超えます。"
