title@14f0: "リンク関数を選ぶ"
summary@a65b: "1つの殺虫試験にロジット、プロビット、cloglog の曲線を当てはめて比べ、選択がどこで効いてくるかを見ます。"
unit@3241: "割合データ"
aims/1@f3d8: "ロジット、プロビット、cloglog の各リンクで当てはめと予測ができる"
aims/2@6624: "AICと残差でリンク関数を比較できる"
aims/3@7c93: "半数が死ぬ用量（LD50）を計算できる"
aims/4@c9b3: "リンク関数の選択がどこで効き、どこではほとんど効かないかがわかる"
mistakes/aic-truth@dd5f: "AIC最小のモデルを真とみた"
mistakes/cannot-tell@d02d: "判断できるのに保留した"
mistakes/cbind-total@3253: "失敗数でなく総数を使った"
mistakes/cdf-is-link@7790: "リンクと逆リンクを取り違えた"
mistakes/cloglog@28c2: "誤ってcloglogを選んだ"
mistakes/complement@f1e8: "反対の事象と取り違えた"
mistakes/df-one@bd82: "誤って自由度1を使った"
mistakes/df-resid@3b1a: "G に残差自由度を使った"
mistakes/g-aic@c90f: "G と AIC の差を取り違えた"
mistakes/gof-proves@515c: "当てはまりの良さを証明とみた"
mistakes/intercept-sign@c606: "切片の符号を取り違えた"
mistakes/ld50-base@34dc: "常用対数を exp で戻した"
mistakes/ld50-cloglog@5927: "cloglogで η を0とした"
mistakes/ld50-log@62d4: "LD50を対数のまま答えた"
mistakes/ld50-unit@5726: "LD50を対数で答えなかった"
mistakes/link-to-dose@c7ea: "リンクが用量を返すと考えた"
mistakes/logit@467d: "誤ってロジットを選んだ"
mistakes/majority@2c17: "モデルの多数決で決めた"
mistakes/no-exp@0657: "対数やリンクを戻し忘れた"
mistakes/no-two@7d43: "2倍するのを忘れた"
mistakes/p-for-eta@54af: "p でなく η を0.5とした"
mistakes/probit-cures@c05d: "プロビットで非対称が直ると考えた"
mistakes/probit-or@831b: "プロビットをオッズ比で読んだ"
mistakes/slopes-compare@341b: "リンクの違う傾きを比べた"
mistakes/upside-down@769c: "分子と分母を逆にした"
mistakes/within-two@d880: "残差のパターンを見落とした"
mistakes/wrong-link@6c6f: "リンク関数を取り違えた"
beetles/title@f89f: "甲虫と燻蒸剤"
beetles/text@5c6f: |
  Bliss（1935）は、{{nrow(d)}}段階の用量の二硫化炭素ガスに甲虫を5時間さらしたときの死亡数を報告しました。全{{sum(d$beetle)}}匹（`beetle`）のうち、{{sum(d$killed)}}匹（`killed`）が死にました。

  岩田（2025）には用量 `dose` の単位がありませんが、これは濃度（mg/l）の**常用対数**です。{{min(d$dose) | .2f}}〜{{max(d$dose) | .2f}} は {{10^min(d$dose) | .0f}}〜{{10^max(d$dose) | .0f}} mg/l に当たります。ロジスティック曲線は、これらの点を結ぶS字曲線の1つにすぎません。この形でよいのでしょうか。
beetles/figure@48f9: "用量 (log10 mg/l)"
beetles/figure@0c95: "死亡率"
tolerance/title@2fa3: "S字曲線はどこから来るのか"
tolerance/text@0aa9: |
  甲虫には1匹ごとに**耐性値**、つまり死に至る最小の用量があると考えましょう。ある用量で死ぬのは耐性値がそれより低い個体で、その割合は破線の左側の網かけの面積です。

  この面積を用量に対して描いたものが**累積分布関数**（CDF）です。耐性値の分布の形ごとに、違うS字曲線ができます。下は正規分布の場合です。
tolerance/figure@41e1: "耐性値"
tolerance/figure@7436: "確率密度"
tolerance/figure@daf8: "用量"
tolerance/figure@0c95: "死亡率"
three-links/title@d846: "3つの曲線"
three-links/text@01bf: |
  η = β₀ + β₁ × dose を p に変えるのによく使う CDF は3つあります。最初の2つは対称です。**相補log-log**（cloglog）は、0 からゆっくり離れ、1 に急に近づきます。

  | リンク | 耐性値の分布 | R での p |
  |---|---|---|
  | ロジット | ロジスティック分布 | `plogis(eta)` |
  | プロビット | 正規分布 | `pnorm(eta)` |
  | cloglog | 最小値の極値分布 | `1 - exp(-exp(eta))` |
three-links/figure@76ee: "ロジット"
three-links/figure@2850: "プロビット"
three-links/figure@5afd: "cloglog"
which-way/title@2f65: "リンク関数の向き"
which-way/text@8ca9: |
  ロジスティックモデルでは、`plogis` が η を p に変えます。リンク関数そのものはロジット log(p / (1 − p)) で、p を η に変えます。

  プロビットモデルは p = Φ(η) です。Φ は標準正規分布の CDF で、R では `pnorm` です。
which-way/question@217e: "プロビットのリンク関数はどれですか。"
which-way/hints/1@6648: "ロジットの場合にならいましょう。何を入れると、何が出てくるでしょうか。"
which-way/hints/2@b91d: "リンク関数は、0 から 1 の範囲を、線形予測子が動く数直線全体に引き伸ばします。"
which-way/explanation@68b5: "レッスン9と同じく、リンク関数は CDF の逆関数です。連続で狭義単調増加の CDF なら、何でも使えます。cloglog では、その逆関数が η = log(−log(1 − p)) で、これが名前の由来です。"
which-way/inverse-cdf/text@6207: "確率を η の値に変える、Φ の逆関数"
which-way/inverse-cdf/feedback@447e: "R では `qnorm(p)` です。"
which-way/cdf-is-link/text@e020: "η を確率に変える、Φ そのもの"
which-way/cdf-is-link/feedback@6d55: "それは `plogis` に相当する逆リンク関数です。リンク関数は p から出発します。"
which-way/link-to-dose/text@af7e: "p を用量に変える、Φ の逆関数"
which-way/link-to-dose/feedback@1550: "得られるのは η = β₀ + β₁ × dose です。リンク関数は、説明変数やその単位には関知しません。"
fit-probit/title@b74e: "リンク関数を変える"
fit-probit/text@3070: |
  リンク関数は、family の引数として引用符つきで指定します。省略すると、`binomial` はロジットを使います。省略せずに書くと、ロジスティック回帰は次のとおりです。

  ```
  glm(cbind(killed, beetle - killed) ~ dose,
      family = binomial(link = "logit"), data = d)
  ```
fit-probit/question@fdbf: "同じモデルを、プロビット（probit）リンクで当てはめてください。"
fit-probit/hints/1@b7e6: "コマンドの中の1語を変えるだけです。"
fit-probit/hints/2@f823: "`link = \"probit\"` と書きます。"
fit-probit/explanation@90f5: "ばらつきは二項分布のままで、パラメータも2つのままです。変わったのは曲線の形だけです。以降、3つの当てはめ結果を `logit`、`probit`、`cloglog` と呼びます。"
fit-probit/wrong/wrong-link/feedback@562b: "それはロジットのままです。`binomial()` の中で、新しいリンク関数を指定しましょう。"
fit-probit/wrong/cbind-total/feedback@325a: "リンク関数は合っています。ただし2列目は、甲虫の総数ではなく生存数です。"
probit-mortality/title@eba2: "プロビットによる予測"
probit-mortality/text@3526: "どのリンク関数でも、予測の手順は同じです。η を求め、そのリンク関数に対応する CDF で p に変えます。用量 1.8 でのロジットモデルの予測は {{killed.at(1, 1.8) | .3f}} です。"
probit-mortality/question@d8b2: "プロビットモデルでは、用量 1.8 での死亡率はいくつと予測されますか。"
probit-mortality/hints/1@7a8f: "η = b₀ + b₁ × 1.8 を、丸めずに求めます。"
probit-mortality/hints/2@74c2: "正規分布の CDF は `pnorm()` です。"
probit-mortality/explanation@39a4: "η = {{eta | .4f}}、Φ(η) = {{answer}} です。2つのモデルは η の尺度が違うので係数は大きく異なりますが、予測は近い値になります。"
probit-mortality/wrong/wrong-link/feedback@0220: "ロジスティック曲線を使っています。この係数は、正規分布の CDF に合わせて推定したものです。"
probit-mortality/wrong/no-exp/feedback@041c: "それは η で、まだリンク関数の尺度です。確率に直しましょう。"
probit-mortality/wrong/complement/feedback@5639: "それは生存率です。モデルの1列目は死亡数です。"
cloglog-mortality/title@63cc: "cloglog による予測"
cloglog-mortality/text@c29f: |
  cloglog リンクは η = log(−log(1 − p)) です。1段ずつ逆にたどると、次の式になります。

      p = 1 − exp(−exp(η))
cloglog-mortality/question@819c: "cloglog モデルでは、用量 1.8 での死亡率はいくつと予測されますか。"
cloglog-mortality/hints/1@12cb: "まず η を求め、いちばん内側のかっこから順に計算します。"
cloglog-mortality/hints/2@5cdd: "`1 - exp(-exp(eta))` の `eta` に、求めた η を入れて入力します。"
cloglog-mortality/explanation@253e: "η = {{eta | .4f}} なので、p = {{answer | .3f}} です。`predict(cloglog, data.frame(dose = 1.8), type = \"response\")` なら、正しいリンク関数で両方の手順を行ってくれます。"
cloglog-mortality/wrong/wrong-link/feedback@ff0d: "ロジスティック曲線を使っています。当てはめたリンク関数の逆関数を使いましょう。"
cloglog-mortality/wrong/complement/feedback@f09e: "それは生存率です。1 から引きましょう。"
cloglog-mortality/wrong/no-exp/feedback@f07b: "それは η で、まだリンク関数の尺度です。式に代入しましょう。"
no-odds-ratio/title@ea72: "プロビットの傾きの読み方"
no-odds-ratio/text@a1a6: |
  3つの出発点から、用量を 0.01 だけ増やします。各モデルで、死亡のオッズは何倍になるでしょうか。

  | 出発点の用量 | ロジット | プロビット |
  |---|---|---|
  | 1.70 | {{or(1, 1.70) | .2f}} | {{or(2, 1.70) | .2f}} |
  | 1.77 | {{or(1, 1.77) | .2f}} | {{or(2, 1.77) | .2f}} |
  | 1.87 | {{or(1, 1.87) | .2f}} | {{or(2, 1.87) | .2f}} |

  exp(0.01 × b₁) は、ロジットでは {{exp(0.01 * coef(logit)[2]) | .2f}}、プロビットでは {{exp(0.01 * coef(probit)[2]) | .2f}} です。
no-odds-ratio/question@6b33: "プロビットの {{exp(0.01 * coef(probit)[2]) | .2f}} から、何がわかりますか。"
no-odds-ratio/hints/1@9f54: "表のプロビットの列と比べましょう。"
no-odds-ratio/hints/2@1f53: "exp は対数を元に戻します。プロビットの η は、何かの対数でしょうか。"
no-odds-ratio/explanation@280a: "exp(b₁) がオッズ比になるのは、ロジットだけです。岩田（2025）は簡単な式で書けないことをプロビットの欠点としていますが、`pnorm` が使える今では、オッズ比として読めないことのほうが問題です。"
no-odds-ratio/not-an-or/text@4c5b: "この数値はオッズ比ではないので、特に何もわからない"
no-odds-ratio/not-an-or/feedback@63c9: "プロビットのオッズ比は用量によって変わり、表のどの値もこれとは一致しません。"
no-odds-ratio/probit-or/text@82ac: "プロビットのオッズ比を、用量について平均した値"
no-odds-ratio/probit-or/feedback@d648: "表のプロビットのどの値よりも小さいので、その平均ではありえません。"
no-odds-ratio/slopes-compare/text@067d: "プロビットモデルでは、ガスの毒性が低く見積もられること"
no-odds-ratio/slopes-compare/feedback@3203: "2つのモデルが予測する死亡率は、ほぼ同じです。傾きが違うのは、η の尺度が違うからです。"
tails/title@7b2b: "リンク関数の違いが出るところ"
tails/text@86d8: |
  用量 1.8 での3つのモデルの予測は、{{killed.at(1, 1.8) | .3f}}、{{killed.at(2, 1.8) | .3f}}、{{killed.at(3, 1.8) | .3f}} です。最大値は最小値の {{killed.at(1, 1.8) / killed.at(3, 1.8) | .2f}} 倍にすぎません。

  試験した用量は {{min(d$dose) | .2f}} から {{max(d$dose) | .2f}} までですが、曲線はその両側にも続いています。
tails/figure@48f9: "用量 (log10 mg/l)"
tails/figure@0c95: "死亡率"
tails/figure@76ee: "ロジット"
tails/figure@2850: "プロビット"
tails/figure@5afd: "cloglog"
tails/figure@992f: "死亡率（対数目盛）"
tails/question@b0b6: "予測死亡率の違いが、比で見て最も大きくなるのはどこでしょうか。"
tails/predictions/1@a304: "非常に低い用量"
tails/predictions/2@9958: "曲線が最も急な中央付近"
tails/predictions/3@91a7: "非常に高い用量"
tails/task@b3b5: "用量を端から端まで動かして、比の変化を見ましょう。"
tails/controls/at/label@daf8: "用量"
tails/readout@7a92: "ロジット {{p[1] | .3g}}、プロビット {{p[2] | .3g}}、cloglog {{p[3] | .3g}}。最大/最小：{{max(p) / min(p) | .1f}}"
tails/explanation@7353: "比が最も大きいのは、左の図でどの曲線も 0 に見える非常に低い用量です。1.6 では、ロジットが {{low[1] | .4f}}、プロビットが {{low[2] | .4f}}、cloglog が {{low[3] | .4f}} で、{{max(low) / min(low) | .0f}}倍の開きがあります。非常に高い用量では、生存率に同じような違いが出ます。"
residuals/title@ce8b: "データに合う曲線はどれか"
residuals/text@f8b4: "小さなずれは、曲線よりも標準化残差（`rstandard`）のほうがよく見えます。曲線の形が正しければ、残差は 0 のまわりに不規則に散らばり、大半が −2 と 2 の間に収まります。"
residuals/figure@daf8: "用量"
residuals/figure@76ee: "ロジット"
residuals/figure@2850: "プロビット"
residuals/figure@5afd: "cloglog"
residuals/question@f07c: "3つの図から、何が読み取れますか。"
residuals/hints/1@d90a: "各図を左から右へたどり、どの点が線より上にあるかを見ましょう。"
residuals/hints/2@736f: "よく似ている2つの図はどれでしょうか。"
residuals/explanation@c4c9: "死亡率は、初めはゆっくり上がり、最後は一気に上がりきります。対称な曲線では、この両方を表せません。"
residuals/asymmetric/text@699b: "ロジットとプロビットにU字型のずれがあり、cloglog では小さい"
residuals/asymmetric/feedback@4ec3: "どちらも死亡数を両端では少なく、中央では多く予測しています。"
residuals/within-two/text@b93e: "どの残差も −2 から 2 の範囲内なので、3つのリンクは同じくらいよい"
residuals/within-two/feedback@3a02: "大きさは、確認すべきことの半分です。低い用量から順に、符号の並びを見ましょう。"
residuals/probit-cures/text@7650: "ロジットにはU字型のずれがあり、プロビットと cloglog では消えている"
residuals/probit-cures/feedback@1038: "プロビットの図は、ロジットの図とほとんど同じです。どちらの曲線も対称です。"
no-test/title@9fa9: "この差は検定できるか"
no-test/text@97f3: |
  | リンク | パラメータ数 | 残差逸脱度 D |
  |---|---|---|
  | ロジット | 2 | {{D[1] | .2f}} |
  | プロビット | 2 | {{D[2] | .2f}} |
  | cloglog | 2 | {{D[3] | .2f}} |

  同級生が、ロジットの D から cloglog の D を引き、その差を χ² 分布と比べようとしています。
no-test/question@c687: "これは、正しい尤度比検定でしょうか。"
no-test/hints/1@09fa: "これまでの検定では、大きいモデルから小さいモデルをどうやって作りましたか。"
no-test/hints/2@1fe5: "0 にすると一方のモデルがもう一方になるような係数は、あるでしょうか。"
no-test/explanation@1f93: "G の χ² 検定には、**ネストした**モデルが必要です。これらはネストしていないので、別の道具を使います。"
no-test/not-nested/text@c0e3: "正しくない。どちらも他方の特別な場合ではない"
no-test/not-nested/feedback@4595: "β₀ と β₁ をどう選んでも、cloglog の曲線はロジスティック曲線になりません。"
no-test/df-one/text@7f64: "正しい。違いはリンク関数の1点だけなので、自由度は1である"
no-test/df-one/feedback@9cc7: "自由度は追加したパラメータの数ですが、何も追加していません。リンク関数は、ここではパラメータではありません。"
no-test/df-resid/text@5f9c: "正しい。残差自由度がどちらも{{df.residual(logit)}}なので、それを使う"
no-test/df-resid/feedback@45bf: "その自由度は、個々の D のものです。差が χ² 分布に従うのは、一方のモデルが他方に含まれるときだけです。"
aic/title@5f92: "AIC で比べる"
aic/text@219b: "AIC = −2ℓ + 2k は、ネストしていないモデルにも使えます。条件は、同じ応答データに当てはめていることです。AIC が低いほど、新しいデータをよく予測できると期待されます。"
aic/question@e60b: "cloglog モデルの AIC は、ロジットモデルの AIC よりいくつ低いですか。"
aic/hints/1@7cd4: "どちらのモデルにも切片と傾きがあります。両方の AIC を求めて、差をとりましょう。"
aic/hints/2@2452: "1つ目は `AIC(logit)` で求められます。"
aic/explanation@d15a: "{{aic[1] | .2f}} − {{aic[3] | .2f}} = {{answer | .2f}} です。プロビットは {{aic[2] | .2f}} です。差が2程度より小さければ優劣はほとんどいえませんが、この差は明らかに cloglog を支持します。k が等しいので、D の差とも一致します。"
aic/wrong/no-two/feedback@e3f9: "それは ℓ の差です。AIC では2倍します。"
aic/wrong/g-aic/feedback@18be: "cloglog にパラメータ1つ分の罰則を余計に課しています。どちらも k = 2 なので、罰則は打ち消し合います。"
aic/wrong/wrong-link/feedback@82aa: "それは cloglog とプロビットの比較です。ロジットは最初の行です。"
what-we-know/title@7b0f: "何が示せたのか"
what-we-know/text@bf23: |
  各用量に約{{mean(d$beetle) | .0f}}匹いるので、それぞれの D を自由度{{df.residual(logit)}}の χ² 分布と比べることもできます。ただし高い用量では期待生存数が少ないため、大まかな検定です。

  | リンク | AIC | D | 適合度検定のP値 |
  |---|---|---|---|
  | ロジット | {{aic[1] | .1f}} | {{D[1] | .2f}} | {{P[1] | .3f}} |
  | プロビット | {{aic[2] | .1f}} | {{D[2] | .2f}} | {{P[2] | .3f}} |
  | cloglog | {{aic[3] | .1f}} | {{D[3] | .2f}} | {{P[3] | .3f}} |
what-we-know/question@145c: "根拠のあるまとめ方はどれですか。"
what-we-know/hints/1@a23a: "モデルが真であると主張しているのは、どれでしょうか。"
what-we-know/hints/2@9acf: "順位づけや、棄却されなかったことから、それを示せるでしょうか。"
what-we-know/explanation@c769: "適合度検定はどれも棄却しませんが、AIC と残差は cloglog を支持します。報告には、3つのリンク関数を試したことと、選んだ方法を書きましょう。"
what-we-know/best-of-three/text@bb13: "試した3つの中では、cloglog がこの用量域に最もよく合う"
what-we-know/best-of-three/feedback@ba61: "この候補とこのデータでの順位だけを述べていて、それ以上は主張していません。"
what-we-know/aic-truth/text@5767: "AIC が最も低いので、甲虫の耐性値は極値分布に従っているといえる"
what-we-know/aic-truth/feedback@0339: "AIC は、候補のモデルに順位をつけるだけです。別の非対称な曲線でも、同じくらい合うかもしれません。"
what-we-know/gof-proves/text@4deb: "P値がどれも 0.05 を超えるので、3つとも正しい"
what-we-know/gof-proves/feedback@574f: "3本の異なる曲線が、すべて真であるはずはありません。適合度検定で棄却されなくても、正しさの証明にはなりません。"
ld50/title@063d: "半数が死ぬ用量"
ld50/text@4059: |
  毒性の比較には、50%が死ぬ用量である**LD50**（半数致死量）を使います。ロジットでは η = 0 のとき p = 0.5 なので、次の式を解きます。

      b₀ + b₁ × dose = 0

  `dose` は濃度の常用対数であることに注意しましょう。
ld50/question@ad41: "ロジットモデルの LD50 は、何 mg/l ですか。"
ld50/hints/1@6ee3: "dose について解いてから、対数を元に戻します。"
ld50/hints/2@78b4: "dose は −b₀/b₁ です。R では、10 の x 乗を `10^x` と書きます。"
ld50/explanation@4b3e: "−b₀/b₁ = {{half | .4f}} で、10 をこの値で累乗すると {{answer}} mg/l です。Φ(0) = 0.5 なので、同じ式がプロビットにも使えます。"
ld50/accepted/early-round/feedback@eb2c: "対数の用量を先に丸めたので、最後の桁がずれています。丸めるのは最後にしましょう。"
ld50/wrong/ld50-log/feedback@0ed7: "それは常用対数の尺度での LD50 です。mg/l に戻しましょう。"
ld50/wrong/ld50-base/feedback@4210: "exp で戻せるのは自然対数です。これは常用対数なので、10 の累乗にします。"
ld50/smaller_steps/easy-solve/question@d998: "まず簡単な数で試します。−6 + 4 × dose = 0 となる dose はいくつですか。"
ld50/smaller_steps/easy-solve/wrong/intercept-sign/feedback@e835: "−6 を右辺に移すと、+6 になります。"
ld50/smaller_steps/easy-solve/wrong/upside-down/feedback@1bba: "4 × dose = 6 の両辺を、4 で割ります。"
ld50/smaller_steps/easy-solve/hints/1@873a: "両辺に 6 を足してから、傾きで割ります。"
ld50/smaller_steps/easy-solve/explanation@834d: "dose は 6 / 4 = {{answer | .1f}} です。一般には −b₀ / b₁ となります。"
ld50/smaller_steps/log-dose/question@5167: "次は、表示された係数を使います。η = 0 となる `dose` はいくつですか。"
ld50/smaller_steps/log-dose/wrong/intercept-sign/feedback@a343: "切片は負なので、−b₀ は正になります。"
ld50/smaller_steps/log-dose/wrong/upside-down/feedback@d6e6: "切片を分子にして、傾きで割ります。"
ld50/smaller_steps/log-dose/hints/1@2d6b: "切片の符号を変えて、`dose` の下の数で割ります。"
ld50/smaller_steps/log-dose/explanation@2789: "−b₀ / b₁ = {{answer | .4f}} です。これは濃度の常用対数で、まだ mg/l ではありません。"
ld50/smaller_steps/easy-power/question@3d35: "`dose` が 2 なら、濃度は何 mg/l ですか。"
ld50/smaller_steps/easy-power/wrong/ld50-log/feedback@1195: "それは常用対数のままです。10 をその値で累乗しましょう。"
ld50/smaller_steps/easy-power/wrong/ld50-base/feedback@b20a: "`exp` で戻せるのは自然対数です。これは 10 を底とする対数です。"
ld50/smaller_steps/easy-power/hints/1@a37d: "常用対数を戻すには、10 をその値で累乗します。R では、累乗を `^` と書きます。"
ld50/smaller_steps/easy-power/explanation@6f1d: "`10^2` は {{answer}} です。先ほどの dose = {{half | .4f}} でも同じことをしましょう。"
ld50-cloglog/title@0197: "cloglog での LD50"
ld50-cloglog/text@8210: "cloglog リンクは η = log(−log(1 − p)) で、log は自然対数です。この曲線は対称ではないので、まず p = 0.5 に対応する η を考えましょう。"
ld50-cloglog/question@8ec7: "cloglog モデルの LD50 は、`dose` と同じ常用対数の尺度でいくつですか。"
ld50-cloglog/hints/1@ea2e: "リンク関数に p = 0.5 を代入します。次に b₀ + b₁ × dose = η を解きます。"
ld50-cloglog/hints/2@3f70: "η は `log(-log(0.5))` で、dose は (η − b₀)/b₁ です。"
ld50-cloglog/explanation@eac1: "η = {{log(log(2)) | .4f}} なので、用量は {{answer | .3f}}、つまり {{10^answer}} mg/l です。ロジットでは {{10^(-coef(logit)[[1]] / coef(logit)[[2]])}} でした。データの中央付近では、リンク関数の違いはほとんど影響しません。"
ld50-cloglog/wrong/ld50-cloglog/feedback@e780: "それは η = 0 となる用量です。cloglog では、η = 0 のとき p = 1 − exp(−1)、つまり63%です。"
ld50-cloglog/wrong/p-for-eta/feedback@e2d3: "η を 0.5 としています。0.5 なのは p なので、先にリンク関数で変換しましょう。"
ld50-cloglog/wrong/ld50-unit/feedback@440c: "mg/l でなら正しい値です。ここでは、その常用対数を答えてください。"
ld50-cloglog/smaller_steps/half-eta/question@c9ec: "cloglog リンクに p = 0.5 を代入します。η はいくつですか。"
ld50-cloglog/smaller_steps/half-eta/wrong/ld50-cloglog/feedback@7a8b: "ロジットやプロビットではそうですが、cloglog では違います。式を使いましょう。"
ld50-cloglog/smaller_steps/half-eta/wrong/p-for-eta/feedback@b4ee: "それは p そのものです。η の式に代入しましょう。"
ld50-cloglog/smaller_steps/half-eta/hints/1@febc: "`log(-log(1 - p))` の `p` を、0.5 に置き換えて入力します。"
ld50-cloglog/smaller_steps/half-eta/explanation@d65a: "η = {{answer | .4f}} です。b₀ + b₁ × dose がこの値になる用量で、半数が死にます。"
ld50-cloglog/smaller_steps/easy-solve/question@3a1a: "簡単な数で試します。−6 + 4 × dose = −1 となる dose はいくつですか。"
ld50-cloglog/smaller_steps/easy-solve/wrong/ld50-cloglog/feedback@0b99: "それでは左辺が 0 になります。ここでは −1 にします。"
ld50-cloglog/smaller_steps/easy-solve/wrong/intercept-sign/feedback@e835: "−6 を右辺に移すと、+6 になります。"
ld50-cloglog/smaller_steps/easy-solve/hints/1@873a: "両辺に 6 を足してから、傾きで割ります。"
ld50-cloglog/smaller_steps/easy-solve/explanation@563d: "(−1 + 6) / 4 = {{answer | .2f}} で、これは (η − b₀) / b₁ です。η = {{log(log(2)) | .4f}} と表示された係数で、同じことをしましょう。"
extrapolate/title@2f4c: "データの範囲の外"
extrapolate/text@7059: "{{10^1.6 | .0f}} mg/l（用量 1.6）のガス漏れで死ぬ甲虫は100匹に1匹（図の水平線）未満か、と尋ねられました。予測はロジット {{killed.at(1, 1.6) | .4f}}、プロビット {{killed.at(2, 1.6) | .4f}}、cloglog {{killed.at(3, 1.6) | .4f}} で、試験した最低用量は {{min(d$dose) | .2f}} です。"
extrapolate/figure@48f9: "用量 (log10 mg/l)"
extrapolate/figure@823f: "死亡率（対数目盛）"
extrapolate/figure@cc2d: "試験した用量 →"
extrapolate/figure@76ee: "ロジット"
extrapolate/figure@2850: "プロビット"
extrapolate/figure@5afd: "cloglog"
extrapolate/figure@3a6e: "データ"
extrapolate/question@459e: "どう答えるべきでしょうか。"
extrapolate/hints/1@c1e3: "データの点はどこにあり、尋ねられているのはどこでしょうか。"
extrapolate/hints/2@e34c: "1.6 での曲線の形について、どんな証拠があるでしょうか。"
extrapolate/explanation@4ad0: "予測は、リンク関数によって100匹に1匹の上にも下にもなります。これは**外挿**です。どれか1つのモデルの信頼区間には、リンク関数の不確かさは現れません。"
extrapolate/cannot-tell/text@d593: "もっと低い用量でガスを試験してみなければ、どちらともいえない"
extrapolate/cannot-tell/feedback@4bed: "この範囲での答えを決めるのは、甲虫のデータではなく、仮定したリンク関数です。"
extrapolate/aic-truth/text@cde1: "未満ではない。AIC が最も低いリンクの予測がそれを上回るから"
extrapolate/aic-truth/feedback@d0c4: "AIC が評価したのは、試験した用量での曲線です。裾の部分は何も見ていません。"
extrapolate/majority/text@ef9d: "未満である。3つのリンクのうち2つの予測がそれを下回るから"
extrapolate/majority/feedback@5cfe: "モデルは多数決では選べません。しかもその2つは、データへの当てはまりが劣るほうです。"
recap/title@3105: "まとめ"
recap/text@5c18: |
  - リンク関数は p を η に変えます。**ロジット**と**プロビット**は対称で、**cloglog** は非対称です。
  - exp(b₁) がオッズ比になるのは、ロジットだけです。
  - リンク関数の違うモデルはネストしていません。AIC と残差で比べます。
  - 予測はデータの中央ではほぼ一致しますが、範囲外では大きく違うことがあります。

  ```
  cloglog <- glm(cbind(killed, beetle - killed) ~ dose,
                 family = binomial(link = "cloglog"), data = d)
  predict(cloglog, data.frame(dose = 1.8), type = "response")
  plot(d$dose, rstandard(cloglog))
  AIC(logit) - AIC(cloglog)
  10^(-coef(logit)[1] / coef(logit)[2])   # LD50（ロジット、プロビット）
  ```
predict-share/title@96fe: "予測"
predict-share/text@1370: "{{subjects}}を群に分け、7段階の用量の{{agent}}を与えました。死亡数に**プロビット**リンクのモデルを当てはめました。"
predict-share/stories/1/subjects@3a10: "雑草の実生"
predict-share/stories/1/agent@140a: "除草剤"
predict-share/stories/2/subjects@b45c: "蚊の幼虫"
predict-share/stories/2/agent@57d3: "殺虫剤"
predict-share/stories/3/subjects@f5fa: "ダニ"
predict-share/stories/3/agent@d9af: "植物油"
predict-share/share/question@6b35: "用量 {{at | .1f}} で死ぬ割合は、いくつと予測されますか。"
predict-share/share/hints/1@3303: "まず2つの係数から、この用量での η を求めます。プロビットでは、正規分布の CDF で η を p に変えます。"
predict-share/share/hints/2@3b82: "`pnorm(intercept + slope * dose)` に、切片、傾き、問題の用量を入れます。"
predict-share/share/explanation@5339: "η = {{eta | .4f}}、Φ(η) = {{answer | .3f}} です。"
predict-share/share/wrong/wrong-link/feedback@a124: "それはロジスティック曲線です。プロビットでは `pnorm` を使います。"
predict-share/share/wrong/no-exp/feedback@6a35: "それは η です。確率に直しましょう。"
predict-share/share/wrong/complement/feedback@2779: "それは生き残る割合です。"
half-dose/title@bde5: "LD50"
half-dose/text@cfd6: "{{agent}}にさらした{{subjects}}の死亡数に、**cloglog** リンク η = log(−log(1 − p)) のモデルを当てはめました。`dose` は濃度（mg/l）の常用対数です。"
half-dose/stories/1/subjects@3ba0: "ミジンコ"
half-dose/stories/1/agent@d16f: "銅"
half-dose/stories/2/subjects@24ac: "巻貝"
half-dose/stories/2/agent@27e1: "殺貝剤"
half-dose/log-dose/question@67ca: "半数が死ぬと予測される `dose` の値はいくつですか。"
half-dose/log-dose/hints/1@40d9: "cloglog では、p = 0.5 でも η = 0 にはなりません。リンク関数に p = 0.5 を代入して、η を求めます。"
half-dose/log-dose/hints/2@9d0c: "η は `log(-log(1 - 0.5))` で、dose は「(η − 切片) / 傾き」です。切片のマイナス符号に注意しましょう。"
half-dose/log-dose/explanation@4066: "p = 0.5 のとき η = {{log(log(2)) | .4f}} で、(η − b₀)/b₁ = {{answer | .3f}} です。"
half-dose/log-dose/wrong/ld50-cloglog/feedback@8d7e: "それは η = 0 となる用量で、cloglog では63%に当たります。"
half-dose/log-dose/wrong/p-for-eta/feedback@3225: "0.5 なのは η ではなく p です。先にリンク関数で変換しましょう。"
half-dose/concentration/question@2b2a: "その LD50 は、何 mg/l ですか。"
half-dose/concentration/hints/1@ec1b: "半数が死ぬ `dose` の値は、10 を底とする対数です。この対数を元に戻します。"
half-dose/concentration/hints/2@30fc: "`10^dose` の `dose` に、求めた値を入れます。"
half-dose/concentration/explanation@b550: "10 の {{half | .3f}} 乗で、{{answer}} mg/l です。"
half-dose/concentration/wrong/ld50-log/feedback@06b1: "それはまだ、濃度の常用対数です。"
half-dose/concentration/wrong/ld50-base/feedback@5fb2: "常用対数なので、10 の累乗にします。"
rank-links/title@4f53: "2つのリンク関数の比較"
rank-links/text@f778: "{{outcome}}の割合を{{cause}}で説明するモデルを、2つのリンク関数で当てはめました。AIC は、ロジットで {{aic[[1]] | .1f}}、cloglog で {{aic[[2]] | .1f}} です。"
rank-links/stories/1/outcome@114f: "死滅した種子"
rank-links/stories/1/cause@29ed: "加熱時間"
rank-links/stories/2/outcome@a6f1: "傷んだ芽"
rank-links/stories/2/cause@7a54: "霜にさらされた時間"
rank-links/verdict/question@41d4: "報告には、どう書くべきでしょうか。"
rank-links/verdict/hints/1@cd51: "2つのモデルはネストしていないので、AIC で比べます。どちらが、どれだけ低いですか。"
rank-links/verdict/hints/2@7bcc: "AIC は低いほどよい値です。ただし、差が2程度より小さければ、優劣はほとんどいえません。"
rank-links/verdict/explanation@a5ee: "AIC は低いほどよく、差が2程度より小さければ優劣はほとんどいえません。ここでの差は {{abs(gap) | .1f}} です。"
rank-links/verdict/logit/text@ad66: "データは明らかにロジットを支持する"
rank-links/verdict/logit/feedback@c481: "そういえるのは、ロジットの AIC のほうが低く、差が2を十分に超えるときです。"
rank-links/verdict/cloglog/text@6254: "データは明らかに cloglog を支持する"
rank-links/verdict/cloglog/feedback@86d7: "そういえるのは、cloglog の AIC のほうが低く、差が2を十分に超えるときです。"
rank-links/verdict/cannot-tell/text@3676: "このデータでは、2つをほとんど区別できない"
rank-links/verdict/cannot-tell/feedback@1391: "それは、AIC の差が2程度以内のときの結論です。"
rank-links/verdict/df-one/text@3e20: "まず、この差を自由度1の χ² 分布で検定する必要がある"
rank-links/verdict/df-one/feedback@e301: "2つのモデルはネストしていないので、その検定は使えません。"
odds-step/title@7278: "オッズ比が得られるのはどちらか"
odds-step/text@2141: "{{outcome}}の確率を{{cause}}（x）で説明するモデルを、2つのリンク関数で当てはめました。"
odds-step/stories/1/outcome@6799: "開花"
odds-step/stories/1/cause@382c: "低温に置いた週数"
odds-step/stories/2/outcome@b224: "ふ化"
odds-step/stories/2/cause@047c: "浸水日数"
odds-step/ratio/question@5706: "一方のモデルでは、x が1増えるときのオッズ比がどこでも同じです。そのオッズ比はいくつですか。"
odds-step/ratio/hints/1@eb2d: "傾きが対数オッズ比になるのは、η が対数オッズのときだけです。それはどちらのリンク関数でしょうか。"
odds-step/ratio/hints/2@779c: "対数オッズに当たるのはロジットです。そのモデルの `x` の傾きを、`exp()` に入れます。"
odds-step/ratio/explanation@3099: "η が対数オッズになるのはロジットだけです。exp({{coef(logit)[[2]] | .4f}}) = {{answer}} です。"
odds-step/ratio/wrong/wrong-link/feedback@18df: "プロビットの傾きは対数オッズ比ではないので、その exp もオッズ比ではありません。"
odds-step/ratio/wrong/no-exp/feedback@bd8e: "それはオッズ比の対数です。"
