title@10e2: "オッズ比"
summary@66b6: "度数の表にロジスティック回帰を当てはめ、係数の意味を正確に述べます。"
table/title@4b02: "帝王切開後の感染"
table/text@50fa: |
  帝王切開で出産した母親{{sum(d$total)}}人のうち、{{sum(d$infection)}}人が感染症を起こしました。3つの説明変数（はい = 1、いいえ = 0）で、母親は{{nrow(d)}}個の**セル**に分かれます。

  - `noplan`：予定外の手術だった。
  - `riskfac`：糖尿病や肥満などの危険因子があった。
  - `antibio`：予防のために抗生物質を投与された。
risk-ratio/title@4b40: "2つのリスクを比べる"
risk-ratio/text@aced: |
  セル1とセル5は抗生物質の有無だけが違うので、比べるのに好都合です。`c(1, 5)` は2つの行番号をひとまとめにし、`d[c(1, 5), ]` はその2行を取り出します。

  **リスク**とは感染する確率のことで、感染した人の割合で推定します。一方の群のリスクを他方のリスクで割ったものが**リスク比**です。
risk-ratio/question@05c4: "観測値から求めると、「抗生物質なし」に対する「あり」のリスク比はいくつですか。"
risk-ratio/hints/1@11f2: "2つのセルそれぞれで、感染した割合を求めます。"
risk-ratio/hints/2@7661: "セル1の割合をセル5の割合で割ります。`(2/10) / (3/5)` のようにかっこを使いましょう。"
risk-ratio/explanation@7ba8: "{{seen[1] | .4f}} / {{seen[5] | .4f}} = {{answer}} です。抗生物質ありの感染割合は、なしの場合の約{{answer | .0%}}でした。"
risk-ratio/wrong/or-for-rr/feedback@34c1: "感染しなかった人数で割ると、オッズになります。リスクの分母は全体の人数です。"
risk-ratio/wrong/rr-inverse/feedback@dd14: "それは「あり」に対する「なし」の比です。抗生物質ありの群を分子にします。"
risk-ratio/wrong/count-ratio/feedback@a5a9: "セルの大きさが違います。まず、それぞれの人数をそのセルの中での割合に直しましょう。"
odds-ratio/title@ab12: "2つのオッズを比べる"
odds-ratio/text@a94c: |
  ロジスティック回帰が扱うのはオッズ、つまり感染した人数をしなかった人数で割った値です。一方の群のオッズを他方のオッズで割ったものが**オッズ比**（OR）です。

  OR が1なら差はありません。1より小さければ、分子の群のオッズのほうが低いことを表します。
odds-ratio/question@803e: "観測値から求めると、「抗生物質なし」に対する「あり」のオッズ比はいくつですか。"
odds-ratio/hints/1@8288: "2つのセルそれぞれで、感染のオッズを求めます。"
odds-ratio/hints/2@80bd: "各行で `infection` を `noinfection` で割り、1つ目の結果を2つ目で割ります。"
odds-ratio/explanation@7bb3: "{{odds[1] | .4f}} / {{odds[5] | .4f}} = {{answer}} です。ただし、これは2つのセルしか使っていません。モデルなら、すべてのセルを活かせます。"
odds-ratio/wrong/rr-for-or/feedback@aef4: "それは先ほどのリスク比です。オッズでは、`total` ではなく `noinfection` で割ります。"
odds-ratio/wrong/or-inverse/feedback@dd14: "それは「あり」に対する「なし」の比です。抗生物質ありの群を分子にします。"
odds-ratio/wrong/odds-for-or/feedback@57f4: "それはセル1だけのオッズです。オッズ比は2つのオッズを比べます。"
columns/title@cfbc: "全体のうちの何人か"
columns/text@df5a: "n 人の母親が互いに独立に同じリスク p をもつとき、感染者数は**二項分布**に従います。そこで `glm` には、各セルの成功数と失敗数をこの順に `cbind()` で横に並べて渡します。「成功」とは、数えている事象のことにすぎません。"
columns/figure@cdbb: "感染者数（n = 10、p = 0.3 のとき）"
columns/figure@3955: "確率"
columns/question@e3b6: "ほかの引数なしで、感染する確率をモデル化する応答はどれですか。"
columns/hints/1@d3f6: "どの母親も、ちょうど1回ずつ数えられるはずです。"
columns/hints/2@6623: "1列目はその事象が起きた人数、2列目はそれ以外の全員の人数です。"
columns/explanation@1917: "`infection / total` に `weights = total` を添えても、同じモデルになります。疫病の年のデータのように、各行が0/1の1回の試行であれば、1つの列で足ります。"
columns/yes-and-no/text@12fe: "`cbind(infection, noinfection)`"
columns/yes-and-no/feedback@8a7d: "2つの列を足すと、そのセルの合計になります。"
columns/cbind-total/text@e726: "`cbind(infection, total)`"
columns/cbind-total/feedback@424c: "R は `total` を失敗数と解釈し、感染した母親を2回数えてしまいます。警告は出ません。"
columns/complement/text@5bbd: "`cbind(total - infection, infection)`"
columns/complement/feedback@c41e: "それは感染を免れる確率のモデルです。すべての係数の符号が逆になります。"
columns/bare-proportion/text@9db6: "`infection / total`"
columns/bare-proportion/feedback@4a5b: "割合だけでは標本の大きさがわかりません。2人中1人が、100人中50人と同じ重みになってしまいます。`weights = total` も必要です。"
fit/title@84e0: "モデルを当てはめる"
fit/text@b098: |
  各説明変数が、感染の対数オッズにそれぞれ一定の量を足すと考えます。

      log(p / (1 − p)) = β₀ + β₁ × noplan + β₂ × riskfac + β₃ × antibio

  人数は `d` の `infection` 列と `noinfection` 列にあります。family は0/1データのときと同じです。
fit/question@9810: "このモデルを `glm` で当てはめてください。"
fit/hints/1@a1e5: "2列の応答を `~` の左に、説明変数を `+` でつないで右に書きます。"
fit/hints/2@5811: "形は `glm(cbind(yes, no) ~ x1 + x2 + x3, family = binomial, data = d)` です。"
fit/explanation@b533: "この先、このモデルは `fit` という名前でコンソールから使えます。"
fit/wrong/cbind-total/feedback@819f: "2列目には、合計ではなく失敗数を入れます。"
fit/wrong/complement/feedback@6419: "列の順序が逆なので、感染を免れる確率のモデルになっています。"
two-forms/title@fac8: "セルごとに1行か、母親ごとに1行か"
two-forms/text@cdc2: |
  この表は、データを**グループ化した形式**です。`births` は**グループ化しない形式**で、母親1人が1行、全部で{{nrow(births)}}行あり、感染していれば y = 1 です。

  二項分布のカウントデータは、ベルヌーイ分布の結果の和にすぎません。2つの尤度は β を含まない因子が違うだけなので、同じ推定値で最大になります。
product/title@dafb: "和から積へ"
product/text@80ff: |
  対数オッズのままで考えられる人は多くありません。同じモデルを、オッズそのものについて書くこともできます。3つの説明変数がすべて1の母親では、次のようになります。

      log(オッズ) = β₀ + β₁ + β₂ + β₃
product/question@5c1a: "この母親の感染のオッズはどれですか。"
product/hints/1@4161: "対数を元に戻す関数は何でしょうか。"
product/hints/2@f634: "10² × 10³ = 10⁵ のように、指数の足し算は累乗の掛け算になります。"
product/explanation@c8ac: "オッズは exp(β₀) から始まり、「はい」が1つあるごとにその因子が掛かります。「いいえ」なら exp(0) = 1 倍です。岩田（2025）は対数をとるとこの積になると書いていますが、正しくは指数をとります。"
product/multiply/text@0643: "exp(β₀) × exp(β₁) × exp(β₂) × exp(β₃)"
product/multiply/feedback@f11d: "exp は対数を元に戻し、和を積に変えます。"
product/or-add/text@5d30: "exp(β₀) + exp(β₁) + exp(β₂) + exp(β₃)"
product/or-add/feedback@80c9: "exp(a + b) は exp(a) + exp(b) ではありません。a = b = 0 で試してみましょう。"
product/log-for-exp/text@d7d2: "log(β₀) × log(β₁) × log(β₂) × log(β₃)"
product/log-for-exp/feedback@d2af: "左辺はすでに対数です。それをはずすには、log の逆の操作をします。"
product/odds-for-p/text@d327: "exp(β₀ + β₁ + β₂ + β₃) / (1 + exp(β₀ + β₁ + β₂ + β₃))"
product/odds-for-p/feedback@51d1: "1歩進みすぎです。それはこの母親の確率です。"
baseline/title@3696: "基準となる母親"
baseline/text@f97a: "**基準**の母親は、すべての説明変数が0です。つまり、予定どおりの手術で、危険因子がなく、抗生物質も投与されていません。"
baseline/question@bc4c: "モデルによると、この母親の感染のオッズはいくつですか。"
baseline/hints/1@7383: "すべての説明変数が0のとき、η に残る項はどれでしょうか。"
baseline/hints/2@630b: "対数オッズは切片そのものです。対数を元に戻しましょう。"
baseline/explanation@fdbc: "exp({{b[1] | .4f}}) = {{answer}} で、感染しない100人に対して感染する人が約{{100 * answer | d}}人です。これは**オッズ**です。岩田は exp(β₀) や p / (1 − p) をオッズ比と呼んでいますが、どちらも2つの群を比べてはいません。"
baseline/wrong/p-for-odds/feedback@3023: "それは確率です。オッズなら exp(η) で止めます。"
baseline/wrong/no-exp/feedback@1bf1: "それは対数オッズです。オッズが負になることはありません。"
baseline/wrong/observed/feedback@c3bc: "それはセル7で観測されたオッズです。知りたいのはモデルの値です。"
antibiotic/title@b7de: "抗生物質のオッズ比"
antibiotic/text@d295: "説明変数が1つだけ違う2人の母親を考えます。一方のオッズを他方のオッズで割ると、積の因子は1つを残してすべて約分されます。"
antibiotic/question@7211: "モデルによると、「抗生物質なし」に対する「あり」のオッズ比はいくつですか。"
antibiotic/hints/1@06dc: "投与された母親のオッズにだけ含まれる因子はどれでしょうか。"
antibiotic/hints/2@4f88: "`antibio` の傾きを、桁を落とさずに `exp()` に入れます。"
antibiotic/explanation@458e: "exp({{b[4] | .4f}}) = {{answer}} です。つまり傾きは、ほかの説明変数を固定したときの**対数オッズ比**です。岩田の{{exp(round(b[4], 2))}}は、傾きを先に{{b[4] | .2f}}に丸めた値です。"
antibiotic/accepted/early-round/feedback@7d8d: "exp をとる前に傾きを丸めたので、最後の桁がずれています。丸めるのは最後にしましょう。"
antibiotic/wrong/no-exp/feedback@41c3: "それは対数オッズ比です。対数を元に戻しましょう。"
antibiotic/wrong/or-inverse/feedback@0490: "それは「あり」に対する「なし」の比です。傾きのマイナス符号を残してください。"
antibiotic/wrong/or-invlogit/feedback@8fcf: "逆ロジットは、η の全体を確率に変えるものです。傾きには exp だけを使います。"
antibiotic/wrong/rr-for-or/feedback@8f74: "それは当てはめた確率の比です。オッズを比べましょう。"
antibiotic/wrong/or-crude/feedback@dbbf: "セルを合算したので、2つの群はほかの点でも違っています。モデルはそれらを固定して比べます。"
antibiotic/wrong/observed/feedback@c952: "それはセル1とセル5で観測された OR です。モデルの OR は傾きから求めます。"
two-factors/title@6cdb: "2つの要因が重なると"
two-factors/text@b0a5: |
  `exp(coef(fit))` で、基準のオッズと3つのオッズ比がまとめて得られます。

  1人目の母親は予定外の手術で、危険因子があります。2人目は予定どおりの手術で、危険因子はありません。どちらも抗生物質は投与されていません。
two-factors/question@7dee: "モデルによると、2人目に対する1人目のオッズ比はいくつですか。"
two-factors/hints/1@7a06: "それぞれのオッズを積の形に書いて、何が約分されるかを見ましょう。"
two-factors/hints/2@821b: "1つ目の因子がオッズを何倍かにし、2つ目の因子がその結果をさらに何倍かにします。"
two-factors/explanation@273c: "{{or[2] | .3f}} × {{or[3] | .3f}} = {{answer}} です。オッズはこれだけの倍率になります。では、リスクもそうでしょうか。"
two-factors/wrong/or-add/feedback@4216: "オッズ比を足しています。傾きは足し算ですが、オッズ比は掛け算です。"
two-factors/wrong/odds-for-or/feedback@b3a9: "それは1人目のオッズです。比をとると、基準のオッズは約分されます。"
two-factors/wrong/no-exp/feedback@7ad9: "それは傾きの和、つまり対数オッズ比です。対数を元に戻しましょう。"
move-baseline/title@9558: "オッズ比はリスク比か"
move-baseline/text@1bcc: "ある処置のオッズ比が、どの病院でも同じ0.2だとします。処置をしない場合、感染がまれな病院もあれば、非常に多い病院もあります。"
move-baseline/figure@4243: "処置なしのリスク"
move-baseline/figure@2f04: "比"
move-baseline/figure@4e16: "リスク比"
move-baseline/figure@9a5b: "オッズ比"
move-baseline/question@af25: "処置によってリスクが元の約0.2倍になるのは、どの病院でしょうか。"
move-baseline/predictions/1@59e2: "すべての病院"
move-baseline/predictions/2@f2b6: "感染がまれな病院"
move-baseline/predictions/3@a0f5: "リスクが0.5に近い病院"
move-baseline/predictions/4@4d0b: "感染が非常に多い病院"
move-baseline/task@a302: "処置なしのリスクを低いほうから高いほうへ動かし、オッズ比も変えてみましょう。"
move-baseline/controls/p0/label@d51e: "処置なしのリスク"
move-baseline/controls/or/label@9a5b: "オッズ比"
move-baseline/readout@acb1: "リスクは {{p0 | .2f}} → {{p1 | .3f}}。リスク比：{{p1 / p0 | .2f}}。オッズ比：{{or | .2f}}。"
move-baseline/explanation@b243: "OR が1に近い場合を除くと、2つの比がほぼ一致するのは、まれな結果のときだけです。OR = 0.2 のとき、リスク比は処置なしのリスクが0.02なら{{0.2 / (0.98 + 0.2 * 0.02) | .2f}}ですが、0.9なら{{0.2 / (0.1 + 0.2 * 0.9) | .2f}}です。リスク比は必ず OR と1の間にあります。"
wording/title@d4e8: "言葉で伝える"
wording/text@74f4: |
  危険因子のある母親について、モデルが与えるリスクです。

  | 手術 | 抗生物質なし | 抗生物質あり |
  |---|---|---|
  | 予定どおり（セル5と1） | {{p[5] | .4f}} | {{p[1] | .4f}} |
  | 予定外（セル6と2） | {{p[6] | .4f}} | {{p[2] | .4f}} |
wording/question@03f1: "抗生物質の OR を正しく伝えている文はどれですか。"
wording/hints/1@ad05: "それぞれの文を、表の両方の行で確かめましょう。"
wording/hints/2@cedf: "1行目で、{{p[1] | .4f}} / {{p[5] | .4f}} は{{or}}になるでしょうか。"
wording/explanation@1b34: "当てはめたリスク比は{{p[1] / p[5] | .3f}}と{{p[2] / p[6] | .3f}}です。行によって元のリスクが違うため、1つのオッズ比から2つのリスク比が生じます。"
wording/odds-times/text@43ea: "投与された母親のオッズは、同じ条件の非投与の母親の{{or}}倍である"
wording/odds-times/feedback@c6dc: "オッズであることも、誰と誰を比べたかも述べています。"
wording/or-is-risk/text@fb0f: "投与された母親の感染しやすさ（確率）は、同じ条件の非投与の母親の{{or}}倍である"
wording/or-is-risk/feedback@5dc0: "それはリスク比の言い方です。表の各行で割り算をしても、どちらも{{or}}になりません。"
wording/or-is-difference/text@9226: "投与された母親では、感染の確率が{{or}}だけ低い"
wording/or-is-difference/feedback@d2b5: "OR は p の一定の変化量ではありません。2つの行での低下は{{p[5] - p[1] | .2f}}と{{p[6] - p[2] | .2f}}です。"
cause/title@906d: "抗生物質は誰に投与されたか"
cause/text@02a2: "すべてのセルを合算した**粗オッズ比**は{{crude}}で、{{exp(coef(fit)[4])}}とは違います。抗生物質は主に高リスクの母親に投与されたので、合算すると条件の違う群を比べてしまうのです。"
cause/figure@c0e6: "危険因子なし"
cause/figure@5415: "危険因子あり・予定"
cause/figure@18fd: "危険因子あり・予定外"
cause/figure@a762: "投与された割合（%）"
cause/question@f614: "モデルの OR は、抗生物質そのものが引き起こす効果を測っていますか。"
cause/hints/1@5555: "棒の高さは、投与するかどうかをコイン投げで決めたように見えますか。"
cause/hints/2@8655: "医師が投与を決める理由はほかにもありそうです。それは表に入っているでしょうか。"
cause/explanation@24f4: "関連は強く、本当に効果がある可能性は十分にあります。しかし因果効果を測るには、処置を無作為に割り付けたいところです。"
cause/cannot-tell/text@593e: "記録されていない違いが群間にありうるので、わからない"
cause/cannot-tell/feedback@1f3e: "モデルが固定できるのは、与えられた説明変数だけです。"
cause/sig-causal/text@9976: "はい。これほど1から離れた OR は偶然では生じないから"
cause/sig-causal/feedback@1513: "偶然を否定できても、群間のほかの違いは否定できません。何が無作為化されたかを考えましょう。"
cause/adjusted-causal/text@ae27: "はい。モデルが2つの群のほかの条件をそろえるから"
cause/adjusted-causal/feedback@13df: "モデルが考慮するのは2つの説明変数です。年齢、執刀医、陣痛の長さについては何も知りません。"
fitted-risk/title@a709: "リスクに戻す"
fitted-risk/text@7518: "母親が知りたいのは、オッズ比ではなく自分のリスクです。推定値とセル1を示します。"
fitted-risk/question@5cd8: "モデルによると、セル1の感染確率はいくつですか。割合で答えてください。"
fitted-risk/hints/1@f184: "切片に、このセルで1になっている説明変数の傾きを足します。"
fitted-risk/hints/2@67ef: "その和が η です。`plogis()` で確率に変換できます。"
fitted-risk/explanation@67d0: "η = {{eta | .4f}} なので、p = {{answer}} です。観測された割合{{seen[1]}}は不安定で、この{{d$total[1]}}人のうち感染者があと1人多ければ2倍になります。"
fitted-risk/wrong/observed/feedback@71c1: "それはこのセルで観測された割合です。モデルの値は係数から求めます。"
fitted-risk/wrong/odds-for-p/feedback@5e14: "それはオッズです。1 + オッズで割りましょう。"
fitted-risk/wrong/complement/feedback@e4ee: "それは感染を免れる確率です。"
fitted-risk/wrong/no-intercept/feedback@d8c2: "切片が抜けています。η は必ず b₀ から始まります。"
why-model/title@a2b1: "割合をそのまま使わない理由"
why-model/text@a486: "小さなセルの割合は大きくばらつきます。モデルは{{sum(d$total)}}件の出産すべてから{{length(coef(fit))}}個の数を推定するので、小さなセルは大きなセルから**情報を借りる**ことができます。セル8は{{d$total[8]}}件中の感染が0件ですが、当てはめ値は{{fitted(fit)[8] | .4f}}です。借りて役立つのはモデルが正しいときだけです。この点はレッスン11で調べます。"
why-model/figure@dd37: "セル（出産数）"
why-model/figure@d72a: "感染のリスク"
why-model/figure@2e1c: "空"
why-model/figure@604c: "観測値"
why-model/figure@c016: "当てはめ値"
empty-cell/title@d8e8: "誰もいないセル"
empty-cell/text@7480: |
  セル4に該当する母親はいませんでした。割合は 0/0 で、R はこれを `NaN`（非数）と表します。このセルは当てはめに何の重みももちません。それでもモデルは、このセルのリスクを計算できます。

  `predict` には、モデルと説明変数の行を渡します。通常は η を返しますが、`type = "response"` とすると p を返します。セル1なら次のとおりです。
empty-cell/question@725a: "セル4の感染確率を、モデルから求めてください。"
empty-cell/hints/1@6638: "セル4は `d` の4行目です。"
empty-cell/hints/2@bc4a: "例をまねて、行番号を変えましょう。"
empty-cell/explanation@3638: "予定外の手術で、抗生物質あり、危険因子なしの場合、モデルの値は{{fitted(fit)[4]}}です。"
empty-cell/wrong/no-exp/feedback@6116: "それは η、つまり対数オッズです。応答の尺度を指定しましょう。"
empty-cell/wrong/odds-for-p/feedback@1ab9: "それはオッズです。p が小さければ p に近い値ですが、同じではありません。"
assumption/title@505e: "その数値を支える仮定"
assumption/text@2420: "いま、この調査に1人もいなかった種類の母親（予定外の手術、危険因子なし、抗生物質あり）のリスクを{{fitted(fit)[4]}}と見積もりました。"
assumption/question@3a24: "この予測は何を仮定していますか。"
assumption/hints/1@85e0: "傾きについての情報は、どのセルから得られたのでしょうか。"
assumption/hints/2@d1ff: "オッズの積の式で、抗生物質の因子はほかの説明変数によって変わるでしょうか。"
assumption/explanation@55fb: "効果がロジットの尺度で足し合わされるので、この仮定を**加法性**といいます。セル4にはそれを確かめるデータがないので、予測を報告するときはそのことも書き添えましょう。"
assumption/additive/text@d233: "各説明変数の OR は、ほかの2つがどんな値でも同じである"
assumption/additive/feedback@026c: "ほかのセルで求めた OR を、このセルに持ち込んでいます。"
assumption/empty-is-zero/text@d378: "セル4の感染0件は、本当に低いリスクの表れである"
assumption/empty-is-zero/feedback@923f: "感染がなかったのは、母親がいなかったからです。0人中0人は何の証拠にもなりません。"
assumption/or-is-risk/text@a9c4: "各説明変数は、どのセルでもリスクを同じ量だけ変える"
assumption/or-is-risk/feedback@000c: "モデルが足し算をするのは対数オッズの尺度です。リスクの変化量はセルごとに違います。"
recap/title@3105: "まとめ"
recap/text@c22b: |
  - グループ化したカウントデータは成功数と失敗数で渡します。推定値は0/1の行と同じです。
  - exp(β₀) は基準の**オッズ**、exp(傾き) はほかの説明変数を固定した**オッズ比**です。
  - オッズ比は掛け算で組み合わせます。よく起こる結果では、**リスク比**より1から離れます。
  - 加法性を仮定すれば、小さなセルや空のセルもほかのセルの情報を借りられます。
  - オッズ比だけでは、因果関係は示せません。

  ```
  fit <- glm(cbind(infection, noinfection) ~ noplan + riskfac + antibio,
             family = binomial, data = d)
  exp(coef(fit))                            # 基準のオッズと各 OR
  fitted(fit)                               # 各セルのリスク
  predict(fit, d[4, ], type = "response")   # 指定した行のリスク
  ```
two-by-two/title@8784: "度数からオッズ比を求める"
two-by-two/text@9cad: "{{treatment}}を施した{{units}}では、{{n[1]}}例中{{y[1]}}例に{{event}}が見られました。無処理では、{{n[2]}}例中{{y[2]}}例でした。"
two-by-two/stories/1/units@fa40: "ブドウの樹"
two-by-two/stories/1/event@2eb3: "うどんこ病"
two-by-two/stories/1/treatment@c7c4: "硫黄散布"
two-by-two/stories/2/units@f4cf: "子ヒツジ"
two-by-two/stories/2/event@bd95: "寄生虫"
two-by-two/stories/2/treatment@fcc2: "駆虫"
two-by-two/stories/3/units@f590: "リンゴ"
two-by-two/stories/3/event@7ec8: "腐敗"
two-by-two/stories/3/treatment@e0de: "ワックス処理"
two-by-two/or/question@a78d: "{{event}}について、無処理群に対する処理群のオッズ比はいくつですか。"
two-by-two/or/explanation@0a28: "({{y[1]}} / {{n[1] - y[1]}}) / ({{y[2]}} / {{n[2] - y[2]}}) = {{answer}} です。"
two-by-two/or/wrong/rr-for-or/feedback@3b1f: "それはリスク比です。オッズでは、全体ではなく、起こらなかった数で割ります。"
two-by-two/or/wrong/or-inverse/feedback@b077: "それは処理に対する無処理の比です。"
read-slopes/title@314d: "モデルからオッズ比を読む"
read-slopes/text@4e76: "シミュレーションによる試験で、{{event}}をロジスティック回帰でモデル化しました。a = 1 は{{first}}、b = 1 は{{second}}を表します。"
read-slopes/stories/1/event@eabd: "発芽"
read-slopes/stories/1/first@c7bd: "浸漬処理"
read-slopes/stories/1/second@eb83: "低温処理"
read-slopes/stories/2/event@6220: "発根"
read-slopes/stories/2/first@356e: "発根剤処理"
read-slopes/stories/2/second@8fdb: "ミスト処理"
read-slopes/one/question@48fb: "b を固定したとき、a = 0 に対する a = 1 のオッズ比はいくつですか。"
read-slopes/one/explanation@422a: "exp({{slope[1] | .4f}}) = {{answer}} です。"
read-slopes/one/accepted/early-round/feedback@972e: "傾きを先に丸めています。丸めるのは最後にしましょう。"
read-slopes/one/wrong/no-exp/feedback@0796: "それは対数オッズ比です。"
read-slopes/one/wrong/or-inverse/feedback@009b: "それは a = 1 に対する a = 0 の比です。"
read-slopes/one/wrong/or-invlogit/feedback@5d5c: "傾きは確率ではありません。exp だけを使います。"
read-slopes/both/question@a2cd: "どちらの処理もしない場合に対する、両方した場合のオッズ比はいくつですか。"
read-slopes/both/explanation@e256: "{{or | .4g}} × {{exp(slope[2]) | .4g}} = {{answer | .2g}} です。"
read-slopes/both/wrong/or-add/feedback@ce00: "傾きは足し算ですが、オッズ比は掛け算です。"
read-slopes/both/wrong/odds-for-or/feedback@ee9c: "それは両方した場合のオッズです。比をとると、基準のオッズは約分されます。"
or-to-risk/title@9512: "オッズ比からリスクへ"
or-to-risk/text@1117: "{{exposure}}がないとき、{{event}}のリスクは{{p0 | .2f}}です。ない場合に対する、ある場合のオッズ比は{{or | .1f}}です。"
or-to-risk/stories/1/event@cee6: "ウシの跛行"
or-to-risk/stories/1/exposure@11ca: "コンクリートの床"
or-to-risk/stories/2/event@e1ba: "コムギの倒伏"
or-to-risk/stories/2/exposure@8299: "窒素の追肥"
or-to-risk/stories/3/event@73c7: "巣の消失"
or-to-risk/stories/3/exposure@3b8d: "近くの歩道"
or-to-risk/risk/question@eb53: "{{exposure}}があるときのリスクを、割合で答えてください。"
or-to-risk/risk/explanation@aa52: "オッズは{{p0 / (1 - p0) | .3f}}から{{odds | .3f}}になり、{{odds | .3f}} / {{1 + odds | .3f}} = {{answer | .2f}} です。"
or-to-risk/risk/wrong/or-is-risk/feedback@25be: "リスクに掛けています。オッズ比はオッズに掛けるものです。"
or-to-risk/risk/wrong/odds-for-p/feedback@491a: "それは新しいオッズです。1 + オッズで割りましょう。"
or-to-risk/risk/wrong/p-for-odds/feedback@c806: "掛ける前に、元のリスクをオッズに直しましょう。"
survey/title@d1d6: "調査からわかること"
survey/text@dc17: "シミュレーションによる調査で、{{sum(d$n)}}か所の{{units}}について{{event}}の有無を記録しました。{{practice}}を使う（x = 1）か使わない（x = 0）かは、各農家が選びました。ロジスティック回帰の結果は次のとおりです。"
survey/stories/1/units@ef70: "果樹園"
survey/stories/1/event@4b1e: "胴枯病"
survey/stories/1/practice@43fc: "マルチ"
survey/stories/2/units@596c: "牧場"
survey/stories/2/event@c383: "乳房炎"
survey/stories/2/practice@918a: "敷きわら"
survey/reading/question@7798: "この調査から言えることはどれですか。"
survey/reading/explanation@32bc: "OR は{{exp(b) | .2f}}です。これは、オッズの尺度で関連を表したものです。"
survey/reading/higher/text@06a0: "{{practice}}を使う農家では、{{event}}のオッズが高い"
survey/reading/higher/feedback@e2ee: "オッズが高いのは、傾きが正のときです。"
survey/reading/lower/text@910b: "{{practice}}を使う農家では、{{event}}のオッズが低い"
survey/reading/lower/feedback@f4d5: "オッズが低いのは、傾きが負のときです。"
survey/reading/sig-causal/text@6ded: "{{practice}}を導入すれば、その農家の{{event}}のオッズは変わる"
survey/reading/sig-causal/feedback@d6ea: "何も無作為化されていないので、農家の間にはほかの違いもありえます。"
survey/reading/or-is-risk/text@8d0e: "{{practice}}を使う農家では、{{event}}のリスクが{{exp(b) | .2f}}倍である"
survey/reading/or-is-risk/feedback@ccf1: "その数はオッズ比です。まれな結果ではないので、リスク比はもっと1に近くなります。"
