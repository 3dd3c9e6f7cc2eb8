title@69c4: "当てはまりと残差"
summary@71ae: "ロジスティックモデルがどこで外れるかを見つけ、残差逸脱度を検定できる条件を学びます。"
unit@3241: "割合データ"
aims/1@2450: "逸脱度残差を計算し、残差から残差逸脱度 D を求めることができる"
aims/2@8b83: "グループ化したデータで、モデルの適合度を検定できる"
aims/3@6177: "標準化残差を使って、モデルが外れている場所を見つけることができる"
aims/4@e9d4: "0/1データでは適合度検定が使えない理由がわかる"
mistakes/bands-hidden-group@95c1: "残差の帯を変数の不足とみた"
mistakes/bands-wrong-link@bd71: "残差の帯をリンクのせいにした"
mistakes/cannot-tell@d02d: "判断できるのに保留した"
mistakes/complement@f1e8: "反対の事象と取り違えた"
mistakes/density@2f70: "裾の面積でなく高さを使った"
mistakes/df-empty@6014: "空のグループも自由度に数えた"
mistakes/df-no-parameters@2fc1: "自由度でパラメータ数を引き忘れた"
mistakes/df-trials@6262: "自由度を個体数から数えた"
mistakes/empty-is-perfect@d544: "空のセルをよい当てはまりとみた"
mistakes/empty-is-zero@2f70: "空のセルをリスク0とみた"
mistakes/g-for-share@57b0: "割合でなく減少量を答えた"
mistakes/gof-proves@515c: "当てはまりの良さを証明とみた"
mistakes/ll-log10@8d7b: "自然対数でなく常用対数を使った"
mistakes/lower-tail@aeae: "反対側の裾を使った"
mistakes/misfit@5297: "根拠なく当てはまりが悪いとした"
mistakes/model-over-data@13f2: "合っていないモデルを信じた"
mistakes/no-evidence@2f2a: "当てはまりの悪さを見逃した"
mistakes/no-failures@9d43: "失敗側の項を落とした"
mistakes/no-two@7d43: "2倍するのを忘れた"
mistakes/ratio-vs-drop@932f: "比と増減の割合を取り違えた"
mistakes/res-pearson@62ec: "ピアソン残差と取り違えた"
mistakes/res-raw@2333: "生の残差を使った"
mistakes/res-squared@ae5c: "残差の二乗を答えた"
mistakes/res-sum@6f4d: "残差を二乗せずに足した"
mistakes/res-unsigned@b540: "残差の符号や二乗を誤った"
mistakes/small-p-good@0ee7: "適合度の小さいP値を良いとみた"
mistakes/square-of-sum@df75: "足してから二乗した"
mistakes/zero-risk@931c: "発生0件をリスク0とみた"
yardstick/title@319c: "このモデルで十分か"
yardstick/text@587b: |
  `fit` はレッスン10の帝王切開のモデルです。そのずれは、偶然の範囲を超えているでしょうか。

  通常の回帰で使う R²、F、平均二乗誤差は、どのずれも同等に扱います。ここではそれが通用しません。割合は、小さなセルほど、また0.5に近いほど大きくばらつくからです。そこで、ずれを尤度で測ります。
yardstick/figure@dd37: "セル（出産数）"
yardstick/figure@d72a: "感染のリスク"
yardstick/figure@604c: "観測値"
yardstick/figure@c016: "当てはめ値"
saturated/title@b831: "到達できる最良の当てはまり"
saturated/text@cbda: |
  n 人の母親のうち y 人が感染する二項確率は、次のとおりです。

      choose(n, y) × p^y × (1 − p)^(n − y)

  choose(n, y) は y 人の選び方の数です。この確率は R では `dbinom(y, n, p)` で、その対数を全セルについて足すと ℓ になります。

  **飽和モデル**（レッスン4のフルモデル）は、各セルに観測された割合 y / n をそのまま当てます。**残差逸脱度** D は、手元のモデルの ℓ がそれに及ばない分の2倍です。下の `[n > 0]` は、空のセルを除きます。
one-term/title@4c46: "1つのセルが D に加える分"
one-term/text@ce66: |
  この引き算で choose(n, y) は消えます。期待度数を μ = n × p とすると、各セルは次の項を D に加えます。

      2 × [ y × log(y / μ) + (n − y) × log((n − y) / (n − μ)) ]

  感染した人としなかった人のそれぞれで、観測度数を期待度数と比べています。観測度数が0の部分は0とします。

  セル7では y = {{y}}、n = {{n}} で、モデルの期待度数は μ = {{m | .4f}} です。
one-term/question@397b: "セル7は D にいくつ加えますか。"
one-term/hints/1@5bdc: "まず n − y と n − μ を求めましょう。式全体をそのまま入力してもかまいません。"
one-term/hints/2@fb30: "R では、かっこはすべて丸かっこにし、× には `*`、対数には `log()` を使います。"
one-term/explanation@e96f: "2 × ({{yes | .3f}} − {{-no | .3f}}) = {{answer}} です。各項は y = μ なら0、それ以外では正です。全セルの項を足すと D = {{D | .2f}} になります。"
one-term/wrong/no-two/feedback@ba7e: "それは ℓ の不足分です。逸脱度はその2倍です。"
one-term/wrong/no-failures/feedback@f28e: "それは感染した人の部分だけです。感染しなかった人の部分（ここでは負）も足します。"
one-term/wrong/ll-log10/feedback@4067: "底が10になっています。自然対数 `log()` を使いましょう。"
df/title@e6ad: "D はどのくらいになるはずか"
df/text@429a: |
  D は、手元のモデルから飽和モデルへの逸脱度の減少です。したがって、モデルが正しく、期待度数が大きければ、レッスン7の G と同じく、D はおよそ χ² 分布に従います。

  自由度は、飽和モデルと手元のモデルのパラメータ数の差です。飽和モデルは、観測された割合1つにつき1個のパラメータをもちます。`d$total` は各セルの母親の人数です。
df/question@2e26: "D の自由度はいくつですか。"
df/hints/1@c9a2: "どのセルにも、観測された割合があるでしょうか。"
df/hints/2@f72d: "母親が1人以上いるセルを数え、係数の個数を引きます。"
df/explanation@48f7: "データのあるセル{{sum(used)}}個 − 係数{{length(coef(fit))}}個 = {{answer}} です。χ² 分布の平均は自由度に等しいので、正しいモデルなら D は{{answer}}前後になるはずです。"
df/wrong/df-empty/feedback@3c8b: "数え直しましょう。母親のいないセルは自由度に入らず、切片はパラメータに数えます。"
df/wrong/df-trials/feedback@6f22: "母親の人数を数えています。この D は割合を比べるので、セルを数えます。"
df/wrong/df-no-parameters/feedback@d1d6: "それは飽和モデルのパラメータ数です。手元のモデルの分を引きましょう。"
fit-test/title@f3c2: "適合度検定"
fit-test/text@cb25: "**適合度検定**の帰無仮説は手元のモデル自身で、大きな D はそれに不利な証拠です。D = {{D | .4f}}、自由度は{{df.residual(fit)}}です。`pchisq(x, df, lower.tail = FALSE)` は `x` より右の面積を返します。"
fit-test/figure@bf25: "モデルが正しいときの D"
fit-test/figure@9212: "χ² の密度"
fit-test/figure@2673: "全体"
fit-test/figure@b29f: "裾の拡大"
fit-test/question@6176: "この検定のP値を、割合で答えてください。"
fit-test/hints/1@d331: "求めるのは、破線より右側の面積です。"
fit-test/hints/2@e56c: "`pchisq` に、D の値、自由度、`lower.tail = FALSE` の順に渡します。"
fit-test/explanation@c1eb: "P = {{answer}} なので、α = 0.05 でこのモデルは棄却されます。それでも、帰無モデルには G = {{fit$null.deviance - D | .2f}} の差で勝っています。G は説明変数が役立つかを問い、D はそれで十分かを問うのです。"
fit-test/wrong/lower-tail/feedback@4cf5: "それは D より左の面積です。モデルに不利なのは、大きな D です。"
fit-test/wrong/df-empty/feedback@ac1f: "空のセルにも自由度を与えています。試行がなければ、情報もありません。"
fit-test/wrong/density/feedback@4504: "それは D での曲線の高さです。P値は、そこから右の面積です。"
small-counts/title@b1a9: "ここで χ² 分布を信用できるか"
small-counts/text@077e: |
  χ² 近似には大きな期待度数が必要ですが、岩田（2025）はこの条件に触れていません。ここでは{{sum(mu[used] < 3)}}個のセルで、感染の期待度数が3未満です。そこでブートストラップで確かめます。`fit` からデータを生成し、当てはめ直して D を記録します。

  P = {{mean(sim >= D) | .3f}} で、結論は変わりません。ずれの別の指標であるピアソンの X² では P = {{pchisq(pearson, df.residual(fit), lower.tail = FALSE) | .3f}} です。細かい数値よりも、結論のほうを信頼しましょう。
small-counts/figure@5d02: "モデルから生成した表での D"
small-counts/figure@cc67: "反復の数"
worst-cell/title@297b: "どこで外れているか"
worst-cell/text@e790: "セルの**逸脱度残差** r は、D の中のそのセルの項の平方根に、観測度数（observed）− 期待度数（expected）の符号をつけたものです。"
worst-cell/figure@5322: "セル：D の中の項"
worst-cell/figure@db77: "r²"
worst-cell/question@7b03: "D に最も大きく寄与するセルの r はいくつですか。"
worst-cell/hints/1@a232: "いちばん高い棒を見つけ、表でそのセルの列を見ましょう。"
worst-cell/hints/2@2b69: "その項の `sqrt()` をとります。感染者が期待より少なければ、負にします。"
worst-cell/explanation@b78f: "セル{{worst}}は r = {{answer | .2f}} で、D = {{D | .2f}} のうち{{r[worst]^2 | .2f}}を占めます。あとで見るように、ほかのセルも r の見かけ以上に外れていることがあります。名前を区別しましょう。各セルにあるのが「逸脱度残差」、モデルに1つあるのが「残差逸脱度」です。岩田は両方に同じ語を使っています。"
worst-cell/wrong/res-unsigned/feedback@243d: "大きさは合っています。感染者は期待より多かったでしょうか、少なかったでしょうか。"
worst-cell/wrong/res-squared/feedback@bc3b: "それはセルの項 r² です。平方根をとり、符号をつけましょう。"
worst-cell/wrong/res-raw/feedback@4536: "それは観測度数 − 期待度数です。そこから使うのは符号だけで、大きさは D の中の項から求めます。"
worst-cell/wrong/res-pearson/feedback@fabd: "それはピアソン残差（ずれを標準偏差で割った値）です。D の中の項を使いましょう。"
zero-residual/title@44d0: "完璧なセル？"
zero-residual/text@7e0b: "`residuals(fit)` は逸脱度残差を返します。そのうち1つは、ちょうど0です。"
zero-residual/question@a90c: "セル4の残差から、モデルについて何がわかりますか。"
zero-residual/hints/1@6e31: "このセルの合計人数を見ましょう。"
zero-residual/hints/2@fdcc: "もしモデルの p が0.9だったら、このセルの y と μ はいくつでしょうか。"
zero-residual/explanation@366a: "空のセルには、重みも、自由度も、意味のある残差もありません。残差の図からは除きましょう。"
zero-residual/nothing/text@2ac9: "予測と比べる結果がないので、何もわからない"
zero-residual/nothing/feedback@96d5: "試行がなければ、どんな予測でも残差は0になります。"
zero-residual/empty-is-perfect/text@cc85: "セル4の予測がきわめて正確である"
zero-residual/empty-is-perfect/feedback@67e5: "何と比べて正確なのでしょうか。比べる相手の観測された割合がありません。"
zero-residual/empty-is-zero/text@1b69: "セル4のリスクをちょうど0としている"
zero-residual/empty-is-zero/feedback@8b20: "モデルの値は{{fitted(fit)[4]}}です。期待度数が0なのは、n が0だからにすぎません。"
judge-cell/title@27bb: "モデルを信じるか、セルを信じるか"
judge-cell/text@7fc4: |
  **てこ比** h の大きいセルは当てはめを自分に引き寄せるので、r が小さく出ます。これを補正したのが**標準化残差** r / √(1 − h) です。およそ ±2 を超えると要注意で、ここでは{{sum(abs(standard) > 2)}}つのセルが該当します。

  セル8は、予定外の手術で、危険因子も抗生物質もない場合です。{{d$total[8]}}件の出産で感染は{{d$infection[8]}}件でしたが、モデルはリスクを{{p | .4f}}としています。岩田は、観測値の0よりこちらが現実的だとしています。そのリスクのもとで、感染が1件もない確率は{{dbinom(0, d$total[8], p) | .3f}}です。
judge-cell/question@9aba: "{{p | .4f}}という値をどう受け止めるべきですか。"
judge-cell/hints/1@4c50: "標準化残差の絶対値が最も大きいのは、どのセルでしょうか。"
judge-cell/hints/2@4e10: "モデルのリスクが本当なら、観測された件数はありふれたものでしょうか。"
judge-cell/explanation@a6cf: "本当のリスクはきっと0より大きいでしょう。しかしデータは、それがモデルの値より低いことを示唆しています。"
judge-cell/doubt-model/text@d07a: "モデルが最も大きく外れているセルなので、疑う"
judge-cell/doubt-model/feedback@137d: "借りた情報の確かさは、貸し手であるモデルの確かさ次第です。"
judge-cell/model-over-data/text@0c77: "少数の出産でなく全体の情報を使うので、信頼する"
judge-cell/model-over-data/feedback@758e: "全体の情報を使えるのは加法性を仮定するからです。その仮定が、適合度検定で疑わしくなったところです。"
judge-cell/zero-risk/text@baf7: "データがリスクなしと示すので、0に置き換える"
judge-cell/zero-risk/feedback@e781: "これほど少ない件数では示せません。リスクが0.1でも、{{dbinom(0, d$total[8], 0.1) | .0%}}の確率で感染は0件になります。"
interaction/title@f04f: "手直しと、その代償"
interaction/text@a41b: |
  ±2 を超えたのは抗生物質なしのセルで、符号に規則性があります。`noplan` と `riskfac` が等しければ正、異なれば負です。2つの効果の和では、これを表せません。`noplan * riskfac` は**交互作用**を加え、一方の OR が他方の値で変わるようにします。D は{{D | .2f}}から{{deviance(wider) | .3f}}に下がり（この減少は P = {{pchisq(D - deviance(wider), 1, lower.tail = FALSE) | .2g}}）、抗生物質の OR は{{exp(coef(fit)["antibio"]) | .3f}}から{{exp(coef(wider)["antibio"]) | .3f}}に変わります。

  ところが、今度はモデルがセル8にぴったり合わせられるようになります。リスクを0にするには η = −∞ が必要です。これはレッスン9の**分離**で、2つの巨大な係数は推定値とはいえません。また、この手直しはデータを見てから選んだので、新しいデータで確かめるべきです。
ungroup/title@4075: "同じ出産を1件ずつ書き出す"
ungroup/text@3d88: "交互作用のないモデルに戻ります。このモデルは、{{sum(used)}}個のセルにも、0と1からなる{{nrow(births)}}行にも当てはめられます。出産のデータもモデルも同じです。"
ungroup/figure@a4d8: "当てはめたリスク"
ungroup/figure@a740: "逸脱度残差"
ungroup/question@aae2: "傾き b、帰無モデルからの減少 G、そして D のうち、変わらないのはどれでしょうか。"
ungroup/predictions/1@1024: "3つとも"
ungroup/predictions/2@dcc6: "b と G（D は変わる）"
ungroup/predictions/3@af84: "b と D（G は変わる）"
ungroup/predictions/4@d727: "b だけ"
ungroup/task@dc8c: "2つの形式を切り替えて、それぞれの数値を見比べましょう。"
ungroup/controls/form/label@c445: "1行の単位"
ungroup/controls/form/labels/1@39d0: "セル"
ungroup/controls/form/labels/2@cf06: "母親"
ungroup/readout@7741: "b₃ = {{coef(m)[4] | .3f}}、G = {{m$null.deviance - deviance(m) | .2f}}、D = {{deviance(m) | .1f}}（自由度 {{df.residual(m)}}）、適合度検定の P = {{pchisq(deviance(m), df.residual(m), lower.tail = FALSE) | .3f}}"
ungroup/explanation@494c: "b と G は変わりませんが、D は{{D | .1f}}から{{deviance(single) | .1f}}になり、当てはまりの悪さが消えたように見えます。飽和モデルが、母親1人ひとりに合わせるものに変わったからです。その違いは G では打ち消されますが、D には残ります。それでも D は検定できるのでしょうか。疫病のデータで見てみましょう。"
binary-residual/title@41f1: "1年分の残差"
binary-residual/text@f5fc: |
  `weather` は、`years` のデータに当てはめたレッスン9の疫病のモデルです。天候は年ごとに違うので、行をグループ化できません。n = 1 のとき、各行が D に加える項は次のようになります。

      −2 × log(p)        y = 1 のとき
      −2 × log(1 − p)    y = 0 のとき

  最初の年には疫病が発生しませんでした。その年の発生確率の当てはめ値は p = {{p | .5f}} です。
binary-residual/question@6a69: "最初の年の逸脱度残差はいくつですか。"
binary-residual/hints/1@a53c: "この年の結果に合うほうの式を選びます。それが r² です。"
binary-residual/hints/2@c358: "平方根をとり、y − p の符号をつけます。"
binary-residual/explanation@135b: "項は{{answer^2 | .4f}}で、y は p より小さい値です。したがって r = −√{{answer^2 | .4f}} = {{answer | .3f}} です。"
binary-residual/wrong/res-raw/feedback@b37c: "それは生の残差 y − p です。D の中のその行の項から始めましょう。"
binary-residual/wrong/res-pearson/feedback@abbc: "それはピアソン残差（y − p を標準偏差で割った値）です。D の中のその行の項から始めましょう。"
binary-residual/wrong/res-unsigned/feedback@b457: "大きさは合っています。結果の0は p より小さいので、残差は負です。"
binary-residual/wrong/res-squared/feedback@7d24: "それは項そのもの、つまり r² です。平方根をとり、y − p の符号をつけましょう。"
binary-residual/wrong/complement/feedback@f337: "y = 1 の式を使っています。この年には疫病が発生していません。"
by-hand/title@67db: "D を自分で計算する"
by-hand/text@cf98: "{{nrow(years)}}個の逸脱度残差を `r` に入れました。`r` の計算は値ごとに行われます。たとえば `r^3` は、すべての値を3乗します。`sum()` は値を合計します。"
by-hand/question@f4c3: "`r` から、`weather` の残差逸脱度を求めてください。"
by-hand/hints/1@63d8: "それぞれの残差は、D の中の項からどのように作られたでしょうか。"
by-hand/hints/2@75ed: "`sum()` のかっこの中で、残差を2乗します。"
by-hand/explanation@e0d2: "Σr² = {{sum(r^2) | .3f}} で、`deviance(weather)` や `weather$deviance` と一致します。岩田の本文には残差の和が D になるとありますが、コードでは正しく2乗しています。そのまま足した和は{{sum(r) | .3f}}です。"
by-hand/wrong/res-sum/feedback@9848: "そのまま足すと、正と負の残差が打ち消し合います。まず、それぞれを元の項に戻しましょう。"
by-hand/wrong/square-of-sum/feedback@8fe2: "足してから2乗しています。先にそれぞれの残差を2乗します。"
by-hand/wrong/res-unsigned/feedback@399b: "符号は消えますが、それぞれの値はまだ項の平方根のままです。"
bands/title@938f: "2本の帯"
bands/text@6ed2: "疫病のモデルの残差を、当てはめ値に対してプロットしました。"
bands/figure@1379: "当てはめた p"
bands/figure@0caa: "生の残差 y − p"
bands/figure@a740: "逸脱度残差"
bands/question@f888: "点が2本の傾いた帯に分かれるのはなぜですか。"
bands/hints/1@2bf9: "p = 0.4 の年を考えます。y − p はどんな値をとりうるでしょうか。"
bands/hints/2@562c: "p = 0.6 でも同じように考え、4つの値を左の図で探しましょう。"
bands/explanation@c175: "帯は欠陥ではありません。注目すべきは、0から遠く離れた年、つまりモデルにとって意外な結果になった年です。"
bands/two-outcomes/text@f546: "どの p でも、残差のとりうる値が2つしかないから"
bands/two-outcomes/feedback@9c4f: "×印の上の帯は y = 1 の年、下の帯は y = 0 の年です。"
bands/bands-hidden-group/text@4279: "2つの水準をもつ重要な説明変数が、モデルから抜けているから"
bands/bands-hidden-group/feedback@f8a7: "連続量の応答なら、それで残差が分かれることもあります。0/1データでは、真のモデルでも帯は2本になります。"
bands/bands-wrong-link/text@68fa: "このデータにはロジットリンクが合わないから"
bands/bands-wrong-link/feedback@487d: "どのリンクでも、生の残差は 1 − p か −p のどちらかです。"
binary-test/title@af7c: "安心してよい数値か"
binary-test/text@bf4e: "疫病のモデルは D = {{deviance(weather) | .2f}}、自由度{{df.residual(weather)}}です。ある学生が、D が自由度に近いことに気づき、χ² 分布で調べました。"
binary-test/question@e67b: "このモデルは、データを十分に記述できていますか。"
binary-test/hints/1@4067: "χ² 近似には、期待度数についてどんな条件が必要だったでしょうか。"
binary-test/hints/2@f74a: "各行は1回の試行なので、期待度数はどれも1に届きません。"
binary-test/explanation@f393: "0/1データのロジスティック回帰では、D は当てはめた p だけから計算できてしまい、p を結果と比べる役に立ちません。岩田は疫病のデータにこの検定を使ってはいませんが、使えないという注意もありません。"
binary-test/cannot-tell/text@7173: "このP値は手がかりにならないので、わからない"
binary-test/cannot-tell/feedback@ff90: "各行の試行が1回だと、行がいくら多くても D は χ² 分布に従いません。"
binary-test/gof-proves/text@0367: "はい。大きなP値はモデルを裏づける"
binary-test/gof-proves/feedback@2c89: "大きなP値がモデルを裏づけることはありません。外れているとわかっている帝王切開のモデルでさえ、グループ化しなければ大きなP値になりました。"
binary-test/small-p-good/text@5f30: "いいえ。よいモデルならP値は0.05未満になる"
binary-test/small-p-good/feedback@f10e: "適合度検定でモデルに不利なのは、小さなP値です。ただしその前に、χ² 分布が使えるかを考えましょう。"
true-model/title@cfcb: "正しいモデルを検定する"
true-model/text@6026: "真実がわかっている状況で、適合度検定を試しましょう。共通の確率 p をもつ200個の0と1からなるデータを、シミュレーションで1,000組作ります。それぞれに、まさに正しいモデルである `y ~ 1` を当てはめます。"
true-model/figure@94c0: "正しいモデルの D"
true-model/figure@06f8: "密度"
true-model/figure@e5a7: "シミュレーションの D"
true-model/figure@cb9f: "自由度199の χ²"
true-model/figure@4a47: "棄却限界値"
true-model/question@83f5: "p = 0.5 のとき、α = 0.05 の適合度検定は、この正しいモデルをどのくらいの頻度で棄却するでしょうか。"
true-model/predictions/1@6300: "まったく棄却しない"
true-model/predictions/2@4aa5: "約5%"
true-model/predictions/3@f439: "約半分"
true-model/predictions/4@de9f: "毎回"
true-model/task@2f66: "妥当な検定なら、どの p でも棄却は約5%のはずです。p を動かしてみましょう。"
true-model/controls/p/label@21a6: "真の確率 p"
true-model/readout@dd20: "D の平均：{{mean(sim) | .0f}}。正しいモデルが棄却されたデータの割合：{{mean(sim > border) | .1%}}。"
true-model/explanation@5cb0: "p = 0.5 では毎回棄却され、p = 0.1 ではまず棄却されません。ここでの D が表すのは p が0.5にどれだけ近いかであって、モデルの正しさではありません。0/1データでモデルに疑いがあるときは、項を加えて G で検定しましょう。"
explained/title@13ab: "R² に似たもの"
explained/text@ab0f: |
  岩田は逸脱度を R² になぞらえています。しかし D は残差の2乗の和で、モデルがよくなるほど小さくなります。本当に対応するのは残差平方和です。

  R² に似た量がほしければ、帰無モデルの残差逸脱度 D₀ のうち、説明変数で減った割合を求めます。
explained/question@ca35: "天候によって D₀ のどれだけが減りましたか。割合で答えてください。"
explained/hints/1@0518: "逸脱度は、どこから、どれだけ下がったでしょうか。"
explained/hints/2@8ec8: "減少分を D₀ で割ります。"
explained/explanation@373b: "1 − D / D₀ = {{answer | .2f}} で、これを**説明された逸脱度の割合**といいます。検定ではなく記述のための量で、D と同じく、データをグループ化すると値が変わります。"
explained/wrong/ratio-vs-drop/feedback@6cb2: "それは残った割合です。知りたいのは減った割合です。"
explained/wrong/g-for-share/feedback@af23: "それは減少分そのもの、つまり G です。出発点の値で割りましょう。"
recap/title@3105: "まとめ"
recap/text@5bb5: |
  - **残差逸脱度** D は、**逸脱度残差**の2乗の和です。
  - グループ化され、期待度数が大きいデータでは、D を χ² 分布と比べます。自由度は、データのあるグループの数からパラメータ数を引いた値です。
  - 0/1データにこの検定は使えません。推定値と G は、どちらの形式でも同じです。
  - 残差はモデルが外れる場所を示します。±2 と比べる前に標準化しましょう。大きなP値はモデルを裏づけません。

  ```
  deviance(fit); df.residual(fit)
  pchisq(deviance(fit), df.residual(fit), lower.tail = FALSE)
  r <- residuals(fit)                     # 逸脱度残差
  sum(r^2)                                # D に一致
  plot(fitted(fit), r)
  rstandard(fit)                          # てこ比を補正
  1 - deviance(fit) / fit$null.deviance   # 説明された逸脱度の割合
  ```
grouped-test/title@6695: "適合度検定"
grouped-test/text@5461: |
  シミュレーションによる試験で、{{event}}と{{cause}}（x）の関係を調べました。各水準に{{units}}を1群ずつ用意しましたが、1群は失われました。各群の大きさは {{d$n}} です。

  モデル `cbind(y, n - y) ~ x` の残差逸脱度は D = {{D | .3f}} です。
grouped-test/stories/1/units@4492: "種子"
grouped-test/stories/1/event@eabd: "発芽"
grouped-test/stories/1/cause@b314: "温度"
grouped-test/stories/2/units@eef2: "幼虫"
grouped-test/stories/2/event@52c8: "死亡"
grouped-test/stories/2/cause@daf8: "薬量"
grouped-test/stories/3/units@2930: "挿し穂"
grouped-test/stories/3/event@6220: "発根"
grouped-test/stories/3/cause@a2eb: "ホルモン濃度"
grouped-test/df/question@2e26: "D の自由度はいくつですか。"
grouped-test/df/hints/1@b117: "データのある群ごとに、観測された割合が1つあります。各群の大きさを見ましょう。どの群にもデータがありますか。"
grouped-test/df/hints/2@387f: "大きさが 0 でない群を数え、係数の個数を引きます。切片も係数に数えます。"
grouped-test/df/explanation@e469: "データのある{{nrow(d) - 1}}群 − 係数2個 = {{answer}} です。"
grouped-test/df/wrong/df-empty/feedback@7037: "失われた群は自由度に入らず、切片はパラメータに数えます。"
grouped-test/df/wrong/df-trials/feedback@5067: "グループ化した D では、個体ではなく群を数えます。"
grouped-test/p/question@7439: "χ² 分布による適合度検定のP値を、割合で答えてください。"
grouped-test/p/hints/1@c684: "大きな D はモデルに不利な証拠なので、P は D より右側の面積です。D とその自由度を使います。"
grouped-test/p/hints/2@1e8e: "`pchisq(value, df, lower.tail = FALSE)` の `value` に D を、`df` に求めた自由度を入れます。"
grouped-test/p/explanation@832d: "χ² 分布で{{D | .3f}}より右の面積は{{answer | .2g}}です。"
grouped-test/p/wrong/lower-tail/feedback@f751: "それは D より左の面積です。モデルに不利なのは、大きな D です。"
grouped-test/verdict/question@270c: "α = 0.05 では、何が言えますか。"
grouped-test/verdict/hints/1@6dcb: "適合度検定の帰無仮説は「このモデルは正しい」です。求めたP値を α と比べましょう。"
grouped-test/verdict/hints/2@4343: "P が α より小さければ、モデルは棄却されます。そうでなければ棄却されませんが、正しさの証明にもなりません。"
grouped-test/verdict/explanation@80c0: "P = {{p | .2g}} を0.05と比べます。帰無仮説は、このモデル自身です。"
grouped-test/verdict/misfit/text@6643: "当てはまりが悪い証拠がある"
grouped-test/verdict/misfit/feedback@3bd0: "そう言えるのは、P値が α 未満のときです。"
grouped-test/verdict/no-evidence/text@c043: "当てはまりの悪さは検出されない"
grouped-test/verdict/no-evidence/feedback@b7b6: "そう言えるのは、P値が α 以上のときです。"
grouped-test/verdict/gof-proves/text@5b2c: "このモデルが正しいことが示された"
grouped-test/verdict/gof-proves/feedback@0c82: "どんなP値も、モデルの正しさを裏づけることはできません。"
one-residual/title@9273: "1つの逸脱度残差"
one-residual/text@1f89: "ロジスティックモデルによると、ある{{unit}}が{{event}}（y = 1）確率は{{p | .3f}}です。結果は y = {{y}} でした。"
one-residual/stories/1/unit@75ef: "巣"
one-residual/stories/1/event@0b97: "巣立ちに成功する"
one-residual/stories/2/unit@4e76: "接ぎ木"
one-residual/stories/2/event@c2a5: "活着する"
one-residual/stories/3/unit@7640: "ミツバチの群れ"
one-residual/stories/3/event@d262: "越冬する"
one-residual/r/question@816f: "逸脱度残差はいくつですか。"
one-residual/r/hints/1@22dd: "実際に起きた結果にモデルが与えた確率から出発します。y = 1 なら p、y = 0 なら 1 − p です。"
one-residual/r/hints/2@652a: "大きさは `sqrt(-2 * log(chance))` で、`chance` にその確率を入れます。それに y − p の符号をつけます。"
one-residual/r/explanation@1a14: "項は −2 × log({{exp(-term / 2) | .3f}}) = {{term | .3f}} です。その平方根に y − p の符号をつけると{{answer | .2f}}です。"
one-residual/r/wrong/res-raw/feedback@ad25: "それは生の残差です。D の中のその行の項から始めましょう。"
one-residual/r/wrong/res-pearson/feedback@0b39: "それはピアソン残差です。D の中のその行の項から始めましょう。"
one-residual/r/wrong/res-unsigned/feedback@b09b: "項の平方根をとり、y − p の符号をつけましょう。"
rebuild/title@1c3a: "残差から D へ"
rebuild/text@9e17: "シミュレーションによる5つの{{groups}}にロジスティックモデルを当てはめました。逸脱度残差は次のとおりで、`r` に入っています。"
rebuild/stories/1/groups@9c42: "育苗トレイ"
rebuild/stories/2/groups@c9a0: "アブラムシの飼育ケージ"
rebuild/deviance/question@9e53: "残差逸脱度 D はいくつですか。"
rebuild/deviance/hints/1@45f4: "逸脱度残差は、D の各項の平方根に符号をつけたものです。5つすべてを使います。"
rebuild/deviance/hints/2@6cf0: "それぞれの残差を2乗して、合計します。R では `^2` ですべての値を2乗でき、`sum()` で合計できます。"
rebuild/deviance/explanation@250a: "D = Σr² = {{answer | .2f}} です。"
rebuild/deviance/wrong/res-sum/feedback@6d52: "そのまま足すと、正と負が打ち消し合います。先にそれぞれの残差を2乗します。"
rebuild/deviance/wrong/res-unsigned/feedback@d654: "残差はそれぞれの項の平方根なので、2乗します。"
which-form/title@2a46: "D は検定できるか"
which-form/text@c487: "シミュレーションによる研究で、400個の{{units}}について{{event}}と{{cause}}の関係を調べました。データは{{rows}}行で、各行は n = {{400 / rows}} です。当てはめた確率は{{min(fitted(fit)) | .2f}}から{{max(fitted(fit)) | .2f}}までです。残差逸脱度は{{deviance(fit) | .1f}}（自由度{{df.residual(fit)}}）で、χ² 分布では P < 0.01 になります。"
which-form/stories/1/units@d3dc: "果実"
which-form/stories/1/event@36cb: "裂果"
which-form/stories/1/cause@4223: "給水量"
which-form/stories/2/units@46da: "卵"
which-form/stories/2/event@b224: "ふ化"
which-form/stories/2/cause@ba3f: "湿度"
which-form/reading/question@1318: "モデルのずれは、偶然の範囲を超えていますか。"
which-form/reading/hints/1@2e02: "P を読む前に、ここで D が χ² 分布に従うかを確かめます。各行の試行数 n を見ましょう。"
which-form/reading/hints/2@dd58: "各行の期待度数が大きければ、小さい P はモデルに不利な証拠です。各行が1回の試行なら、この検定は使えません。"
which-form/reading/explanation@e3cd: "ここでは各行が n = {{400 / rows}} です。D が χ² 分布に従うのは、各行の期待度数が大きいときだけです。"
which-form/reading/misfit/text@fe82: "はい。当てはまりが悪い証拠である"
which-form/reading/misfit/feedback@cdd3: "そう読めるのは、期待度数の大きいグループがあるときです。"
which-form/reading/cannot-tell/text@801c: "この検定からはわからない"
which-form/reading/cannot-tell/feedback@73c6: "この検定が使えないのは、各行の試行が1回の場合など、期待度数が小さいときです。"
which-form/reading/small-p-good/text@629b: "いいえ。これほど小さなP値はモデルを支持する"
which-form/reading/small-p-good/feedback@e63f: "適合度検定ではモデルが帰無仮説なので、小さなP値がモデルを支持することはありません。"
