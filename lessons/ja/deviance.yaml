title@1761: "逸脱度と AIC"
summary@5b21: "当てはまりの悪さを測り、最もよく当てはまるモデルが最もよく予測するとは限らない理由を学びます。"
unit@e5c9: "検定"
aims/1@4de3: "対数尤度から残差逸脱度を計算できる"
aims/2@0afd: "モデルが減らした逸脱度の割合を計算できる"
aims/3@89d8: "当てはまりがよくても予測がよいとは限らない理由がわかる"
aims/4@c8b5: "AIC を計算してモデルを選択できる"
mistakes/no-two@72bf: "2倍の扱いを誤った"
mistakes/ll-sign@836b: "対数尤度の符号を誤った"
mistakes/null-for-resid@54b9: "帰無モデルの逸脱度を使った"
mistakes/dev-convention@4961: "−2ℓ と残差逸脱度を混同した"
mistakes/ll-sum-prob@491e: "確率をそのまま足した"
mistakes/null-for-full@18dc: "帰無モデルを飽和モデルとした"
mistakes/same-means@f74e: "飽和モデルに当てはめ値を使った"
mistakes/g-for-d@831e: "D でなく逸脱度の差を答えた"
mistakes/g-ratio@f1de: "逸脱度を差でなく比で比べた"
mistakes/ratio-vs-drop@932f: "比と増減の割合を混同した"
mistakes/drop-only@57b0: "割合でなく減少量を答えた"
mistakes/fit-is-merit@7eb6: "最もよく合うモデルを最良とした"
mistakes/proves-none@6501: "証拠がないのを効果なしとした"
mistakes/aic-resid@3d27: "AIC を残差逸脱度から求めた"
mistakes/aic-k@a7f2: "AIC のパラメータ数を誤った"
mistakes/aic-minus@ec83: "AIC の罰則を引いた"
mistakes/aic-high@6d98: "AIC が高いほどよいとした"
mistakes/aic-truth@b851: "AIC の低さを過信した"
mistakes/aic-as-test@906c: "AIC を検定とみなした"
mistakes/aic-across-data@e262: "別のデータと AIC を比べた"
mistakes/more-plants@5dc7: "データが多いモデルをよいとした"
mistakes/penalty-only@d11c: "AICc の罰則だけを答えた"
mistakes/penalty-twice@65af: "罰則 2k を2回足した"
mistakes/smaller@a712: "得点の悪いモデルを選んだ"
mistakes/larger@a6ab: "得点のよい候補を選ばなかった"
mistakes/cannot-tell@1056: "判断できるかどうかを見誤った"
mistakes/none@d81d: "誤って帰無モデルを1位にした"
mistakes/one@0a47: "D + 2k の順位を誤った"
two-models/title@417e: "傾きを入れる価値はあるか"
two-models/text@0825: "種子数のポアソンモデルが2つあります。**帰無モデル**のパラメータは切片1つだけで、**体サイズモデル**はそれに傾きを加えたものです。新しい個体の種子数を予測するには、どちらを使うべきでしょうか。まず、当てはまりを採点する方法が必要です。"
two-models/figure@d322: "体サイズ x"
two-models/figure@3632: "種子数 y"
two-models/figure@6036: "帰無モデル fit0"
two-models/figure@4afb: "体サイズモデル fit1"
minus-two/title@5764: "当てはまりの悪さを測る"
minus-two/text@c7bf: |
  `logLik` は、モデルの最大対数尤度 ℓ を返します。ℓ が大きいほど、そのモデルのもとで観測値が得られる確率は高くなります（出力の `df` はパラメータ数で、ここでは k と書きます）。

  ℓ は −2 倍して使うのがふつうです。符号を変えると当てはまりの**悪さ**の尺度になり、小さいほどデータに近いことを表します。2倍する利点は、レッスン7でわかります。
minus-two/question@07ae: "体サイズモデル `fit1` の −2ℓ はいくつでしょうか。"
minus-two/hints/1@4e63: "体サイズモデルの ℓ を、符号も含めて読み取りましょう。"
minus-two/hints/2@6a46: "`-2 * -100.5` のような式も入力できます。"
minus-two/explanation@e36c: "−2 × ({{l1 | .3f}}) = {{answer | .1f}} で、帰無モデルでは {{-2 * l0 | .1f}} です。では、{{answer | .1f}} はよい値なのでしょうか。この値がどこまで下がりうるかを知る必要があります。"
minus-two/wrong/no-two/feedback@f6a6: "符号は合っています。さらに2倍しましょう。"
minus-two/wrong/ll-sign/feedback@2caa: "ℓ は負なので、−2 倍すると正の数になります。"
minus-two/wrong/null-for-resid/feedback@d8b0: "それは帰無モデルの値です。体サイズモデルは `fit1` です。"
minus-two/wrong/dev-convention/feedback@7a81: "それは R が残差逸脱度と呼ぶ値で、このあと学びます。ここでは ℓ を −2 倍するだけです。"
full-model/title@3440: "これ以上ない当てはまり"
full-model/text@ba7c: "個体ごとに専用のパラメータを与えれば、平均をその個体の種子数にぴったり合わせられます。これを**飽和モデル**（**フルモデル**）といいます。k = {{n}} で、これよりデータに近いポアソンモデルはありません。図は最初の12個体です。"
full-model/figure@d539: "個体番号"
full-model/figure@4492: "種子数"
full-model/figure@750c: "観測値 = 飽和モデルの平均"
full-model/figure@a754: "体サイズモデルの平均"
full-loglik/title@244f: "飽和モデルを採点する"
full-loglik/text@13d0: "`dpois(y, lambda, log = TRUE)` は、平均が `lambda` のときの、各観測値 `y` の確率の対数を返します。その合計が ℓ です。体サイズモデルでは、平均は `fitted(fit1)` です。"
full-loglik/question@a8e8: "飽和モデルの ℓ を計算してください。"
full-loglik/hints/1@e288: "変えるのは平均だけです。飽和モデルでは、各個体の平均はいくつですか。"
full-loglik/hints/2@88da: "平均はその個体の種子数に等しく、種子数は `d$y` に入っています。"
full-loglik/explanation@5b3a: "ℓ = {{lfull | .2f}} なので、−2ℓ = {{-2 * lfull | .1f}} です。0にはなりません。平均がちょうど6でも、種子数が6になる確率は {{dpois(6, 6) | .2f}} しかないからです。"
full-loglik/wrong/ll-sum-prob/feedback@02a4: "確率をそのまま足しています。`log = TRUE` をつけて、対数を足しましょう。"
full-loglik/wrong/null-for-full/feedback@f3b9: "全個体で平均が1つなのは帰無モデルです。飽和モデルでは、個体ごとに平均があります。"
full-loglik/wrong/same-means/feedback@8aa5: "それは体サイズモデルの平均のままです。飽和モデルの平均に置き換えましょう。"
ladder/title@ae64: "当てはまりの悪さのはしご"
ladder/text@a234: "いちばん下の段が飽和モデルです。そこから測ったモデルの高さを**残差逸脱度** D といいます。パラメータを増やせばまだ減らせる、当てはまりの悪さです。帰無モデルの D は、**帰無逸脱度** D₀ とも呼びます。"
ladder/figure@bf32: "帰無モデル：−2ℓ = %.1f"
ladder/figure@340c: "体サイズモデル：−2ℓ = %.1f"
ladder/figure@c3ec: "飽和モデル：−2ℓ = %.1f"
ladder/figure@67a7: "帰無逸脱度 D₀"
ladder/figure@02a4: "残差逸脱度 D"
residual-deviance/title@611b: "残差逸脱度"
residual-deviance/text@5350: |
  3つの段を、表にまとめます。

  | モデル | k | ℓ | −2ℓ |
  |---|---|---|---|
  | 帰無 | 1 | {{l0 | .3f}} | {{-2 * l0 | .3f}} |
  | 体サイズ | 2 | {{l1 | .3f}} | {{-2 * l1 | .3f}} |
  | 飽和 | {{n}} | {{lfull | .3f}} | {{-2 * lfull | .3f}} |
residual-deviance/question@71ca: "体サイズモデルの残差逸脱度 D はいくつでしょうか。"
residual-deviance/hints/1@9937: "D は、いちばん下の段から測った高さです。"
residual-deviance/hints/2@0a5d: "右端の列で、体サイズモデルの値から飽和モデルの値を引きます。"
residual-deviance/explanation@0cb5: "D = {{-2 * l1 | .3f}} − {{-2 * lfull | .3f}} = {{D1 | .2f}} です。同様に D₀ = {{D0 | .2f}} です。R では `deviance(fit1)` と `deviance(fit0)` で得られます。"
residual-deviance/wrong/dev-convention/feedback@6b08: "それは −2ℓ そのものです。D は飽和モデルの段から測るので、その値を引きましょう。"
residual-deviance/wrong/null-for-resid/feedback@e6e0: "それは帰無逸脱度です。体サイズを含むモデルの行を使いましょう。"
residual-deviance/wrong/no-two/feedback@543b: "ℓ の列で引き算をしています。逸脱度は −2ℓ の尺度なので、その2倍です。"
residual-deviance/wrong/g-for-d/feedback@9c23: "それは帰無モデルと体サイズモデルの差です。D は**飽和モデル**からの高さです。"
residual-deviance/smaller_steps/measured-from/question@9e8b: "モデルの D は、そのモデルの −2ℓ と、ある値との差です。それはどの値でしょうか。"
residual-deviance/smaller_steps/measured-from/full/text@b5c0: "飽和モデルの −2ℓ"
residual-deviance/smaller_steps/measured-from/full/feedback@94a5: "飽和モデルよりデータに近いモデルはないので、そこから測ります。"
residual-deviance/smaller_steps/measured-from/g-for-d/text@e4ea: "帰無モデルの −2ℓ"
residual-deviance/smaller_steps/measured-from/g-for-d/feedback@6511: "その差は、体サイズがどれだけ役立つかを表します。D は、残っている当てはまりの悪さです。"
residual-deviance/smaller_steps/measured-from/dev-convention/text@8698: "0（D は −2ℓ そのもの）"
residual-deviance/smaller_steps/measured-from/dev-convention/feedback@2276: "飽和モデルでも −2ℓ は 0 より大きくなります。D はその分を除いた値です。"
residual-deviance/smaller_steps/measured-from/hints/1@f8ad: "D は、パラメータを増やせばまだ減らせる当てはまりの悪さです。パラメータが最も多いのはどのモデルですか。"
residual-deviance/smaller_steps/measured-from/explanation@ac54: "D は「そのモデルの −2ℓ」から「飽和モデルの −2ℓ」を引いた値です。どちらも右端の列にあります。"
residual-deviance/smaller_steps/null-first/question@59b7: "1行目で試します。帰無モデルの D はいくつでしょうか。"
residual-deviance/smaller_steps/null-first/wrong/dev-convention/feedback@792f: "それは −2ℓ です。そこから飽和モデルの −2ℓ を引きましょう。"
residual-deviance/smaller_steps/null-first/wrong/no-two/feedback@66a0: "ℓ の列を使っています。右端の −2ℓ の列を使いましょう。"
residual-deviance/smaller_steps/null-first/hints/1@fb83: "右端の列で、いちばん上の数からいちばん下の数を引きます。"
residual-deviance/smaller_steps/null-first/explanation@9307: "{{-2 * l0 | .3f}} − {{-2 * lfull | .3f}} = {{answer | .1f}} です。体サイズモデルの行でも同じことをしましょう。"
two-conventions/title@d4a3: "1つの言葉に2つの意味"
two-conventions/text@5ad2: |
  文献を読むときは注意が必要です。久保（2008）は −2ℓ そのものを「逸脱度」と呼ぶので、体サイズモデルの逸脱度は {{-2 * l1 | .1f}} です。R と岩田（2025）では D のことで、{{D1 | .1f}} です。このコースでは、どちらの意味かを必ず示します。

  2人の学生が、それぞれ別の流儀で帰無モデルと体サイズモデルを比べます。
two-conventions/question@8f68: "2人の答えが一致するのは、どの値でしょうか。"
two-conventions/hints/1@f632: "D を求めるときは、どのモデルの −2ℓ からも同じ数を引きます。"
two-conventions/hints/2@61c3: "2つの段の高さを、床から測る場合と踏み台から測る場合を考えましょう。変わらないものは何ですか。"
two-conventions/explanation@4661: "2つの流儀の違いは飽和モデルの {{-2 * lfull | .1f}} で、差をとると消えます。どちらでも、体サイズは逸脱度を {{D0 - D1 | .2f}} 下げます。"
two-conventions/difference/text@84b7: "2つのモデルの逸脱度の差"
two-conventions/difference/feedback@14e1: "どちらの段も同じだけずれるので、間隔は変わりません。"
two-conventions/g-ratio/text@dc5d: "一方の逸脱度を他方で割った比"
two-conventions/g-ratio/feedback@a9ac: "比は {{l0 / l1 | .3f}} と {{D0 / D1 | .3f}} です。定数を引くと、比は変わります。"
two-conventions/dev-convention/text@3cf4: "帰無モデルの逸脱度"
two-conventions/dev-convention/feedback@3f12: "一方は {{-2 * l0 | .1f}}、他方は {{D0 | .1f}} です。どのモデルでも、2つの流儀の値は違います。"
share-explained/title@c9c6: "体サイズでどれだけ説明できるか"
share-explained/text@39a6: |
  観測値と当てはめた線とのずれを**残差**といいます。最小二乗法では、当てはまりの悪さは残差の2乗の和（残差平方和）で、そのうち説明変数で減らせた割合が R² です。D は、この残差平方和に当たります。

  岩田（2025）は逸脱度を R² になぞらえていますが、D は大きいほど悪く、R² は大きいほどよい値です。R² に対応するのは、帰無逸脱度のうち減らせた割合です。
share-explained/question@9bf7: "体サイズは、帰無逸脱度のどれだけを減らすでしょうか。割合で答えてください。"
share-explained/hints/1@e80f: "まず、逸脱度がどれだけ減ったかを求めましょう。"
share-explained/hints/2@b30c: "その減少量を、もとの逸脱度で割ります。"
share-explained/explanation@2752: "1 − D / D₀ = {{answer | .2g}} です。体サイズで説明できるのは、ばらつきのごく一部です。ポアソン分布に従う個数は偶然にばらつくので、真のモデルでも多くは残ります。"
share-explained/wrong/ratio-vs-drop/feedback@19e5: "それは残った割合です。求めるのは、減った割合です。"
share-explained/wrong/drop-only/feedback@6389: "それは減った量です。帰無逸脱度で割りましょう。"
share-explained/wrong/dev-convention/feedback@61e5: "−2ℓ を使っていますが、その大部分はどんなモデルでも減らせません。残差逸脱度を使いましょう。"
noise/title@a0bf: "でたらめを加える"
noise/text@d20d: |
  説明変数を増やせば、D はもっと下がるでしょうか。試しに作ってみましょう。種子数とは何の関係もない乱数を各個体に20個ずつ生成し、体サイズモデルに1つずつ加えます。

  D と並べて、もう1つの指標 **AIC** も見ていきます。−2ℓ に、パラメータ1つにつき2のペナルティを足したものです。
noise/figure@9f1a: "でたらめな変数の数"
noise/figure@02a4: "残差逸脱度 D"
noise/figure@32cc: "AIC"
noise/question@cd1a: "でたらめな説明変数を加えていくと、2つの指標はどうなるでしょうか。"
noise/predictions/1@392f: "どちらも変わらない"
noise/predictions/2@eb44: "どちらも下がっていく"
noise/predictions/3@f115: "D は下がり、AIC は上がっていく"
noise/predictions/4@45bd: "どちらも上がっていく"
noise/task@8f2b: "乱数の説明変数を1つずつ加えましょう。D が上がることはあるでしょうか。"
noise/controls/m/label@9f1a: "でたらめな変数の数"
noise/readout@1908: "k = {{m + 2}}、D = {{Ds[m + 1] | .1f}}、AIC = {{AICs[m + 1] | .1f}}"
noise/explanation@f37b: "D は決して上がりません。新しい係数は0のままでもよく、たいていは別の値のほうが少しだけよく当てはまるからです。役に立たない説明変数1つで、D は平均して約1下がります。AIC はそれに2のペナルティを課すので、たまたま下がることはあっても、全体としては上がっていきます。"
lower-deviance/title@b1eb: "逸脱度が下がった"
lower-deviance/text@abd2: "同級生が、体サイズモデルに土壌の測定値を10種類加えたところ、残差逸脱度が {{D1 | .0f}} から {{D1 - 9 | .0f}} に下がったそうです。"
lower-deviance/question@cd16: "これをどう受け止めるべきでしょうか。"
lower-deviance/hints/1@125b: "加えた説明変数1つあたりの減少量を求めましょう。"
lower-deviance/hints/2@1966: "でたらめな説明変数1つでの、平均的な減少量と比べましょう。"
lower-deviance/explanation@38b4: "D が最小のモデルが勝つのなら、いつでも飽和モデルが勝ちます。しかし飽和モデルは、データをなぞっているだけです。"
lower-deviance/like-noise/text@1c4c: "乱数を10列加えても、同じくらい下がる"
lower-deviance/like-noise/feedback@11bb: "1列で D は約1下がるので、10列なら約10下がります。"
lower-deviance/fit-is-merit/text@ae96: "逸脱度が低いので、このモデルのほうがよく予測できる"
lower-deviance/fit-is-merit/feedback@a066: "でたらめな変数でも逸脱度は下がります。手もとの個体によく当てはまっても、ほかの個体に通用するとは限りません。"
lower-deviance/proves-none/text@8ed6: "土壌は種子数に影響しないことが示された"
lower-deviance/proves-none/feedback@8792: "それは言いすぎです。この減少に効果の兆しは見えませんが、小さな効果が隠れているかもしれません。"
new-plants/title@3a77: "新しい個体で試す"
new-plants/text@f5ce: |
  手もとのデータの偶然にまで合わせてしまうことを、**過剰適合**といいます。これを確かめるため、奇数番の個体だけに2つのモデルを当てはめます。そして係数はそのままで、偶数番の個体でも採点します。

  | モデル | −2ℓ（使った個体） | −2ℓ（新しい個体） |
  |---|---|---|
  | 体サイズ | {{plain[1] | .0f}} | {{plain[2] | .0f}} |
  | 体サイズ + でたらめな変数25個（10回の平均） | {{padded[1] | .0f}} | {{padded[2] | .0f}} |

  2つの組は種子数が違うので、列ごとに上下を比べてください。乱数の変数は、当てはめに使った個体では役に立ち、新しい個体では害になります。
aic/title@eaaf: "赤池の補正"
aic/text@f403: |
  同じデータで調整も採点もするので、−2ℓ はモデルを実力以上によく見せます。赤池は、妥当なモデルでデータが十分にあれば、その差が平均してパラメータ1つにつき約2であることを示しました。これを足し戻したものが**赤池情報量規準**です。

      AIC = −2ℓ + 2k

  k は、推定したパラメータすべての数です。体サイズモデル μ = exp(β₀ + β₁x) では、−2ℓ = {{-2 * l1 | .2f}}、D = {{D1 | .2f}} です。
aic/question@60c3: "体サイズモデルの AIC はいくつでしょうか。"
aic/hints/1@1a2a: "モデルの式にある β を数えましょう。"
aic/hints/2@e264: "切片と傾きで、k = 2 です。"
aic/explanation@1284: "{{-2 * l1 | .2f}} + 2 × 2 = {{answer | .2f}} で、`AIC(fit1)` でも確かめられます。AIC は**新しい**データへの当てはまりの悪さの推定値なので、低いほどよいモデルです。"
aic/wrong/aic-resid/feedback@0c77: "D から計算しています。それでもモデルの順位は同じですが、AIC は −2ℓ から計算します。"
aic/wrong/aic-k/feedback@9b44: "ペナルティはパラメータ1つにつき2で、切片もその1つです。"
aic/wrong/aic-minus/feedback@5025: "ペナルティを引いています。パラメータはコストなので、足しましょう。"
aic-null/title@9346: "帰無モデルの AIC"
aic-null/text@f56d: "AIC は比べるための値で、1つだけでは何もわかりません。体サイズモデルでは {{AIC(fit1) | .1f}} でした。帰無モデル μ = exp(β₀) について、R は次の値を返します。"
aic-null/question@6652: "帰無モデルの AIC はいくつでしょうか。"
aic-null/hints/1@a8c2: "必要なのは、2つの出力のうち一方だけです。"
aic-null/hints/2@0dfc: "AIC = −2ℓ + 2k で、このモデルには切片しかありません。"
aic-null/explanation@c095: "{{-2 * l0 | .2f}} + 2 = {{answer | .2f}} です。傾きは −2ℓ を {{D0 - D1 | .2f}} 下げ、ペナルティは2なので、体サイズモデルが {{AIC(fit0) - AIC(fit1) | .2f}} の差で勝ちます。"
aic-null/wrong/aic-resid/feedback@c8bd: "R の `deviance` は D です。「逸脱度 + 2k」が AIC になるのは、久保のように逸脱度が −2ℓ を指すときだけです。"
aic-null/wrong/aic-k/feedback@30d4: "帰無モデルも切片というパラメータを1つ推定するので、その分のペナルティがかかります。"
aic-null/wrong/aic-minus/feedback@c254: "ペナルティを引いています。足しましょう。"
aic-null/wrong/no-two/feedback@c8f9: "ペナルティを足す前に、ℓ を −2 倍しましょう。"
aic-null/smaller_steps/misfit/question@d26a: "AIC = −2ℓ + 2k を2つに分けます。帰無モデルの −2ℓ はいくつでしょうか。"
aic-null/smaller_steps/misfit/wrong/no-two/feedback@f6a6: "符号は変わりました。さらに2倍しましょう。"
aic-null/smaller_steps/misfit/wrong/ll-sign/feedback@2caa: "ℓ は負なので、−2 倍すると正になります。"
aic-null/smaller_steps/misfit/wrong/dev-convention/feedback@5f9d: "それは残差逸脱度 D です。`logLik` の出力から出発しましょう。"
aic-null/smaller_steps/misfit/hints/1@bc86: "`logLik` の出力が ℓ です。その数を、符号も含めて −2 倍します。"
aic-null/smaller_steps/misfit/explanation@44cb: "−2 × ({{l0 | .3f}}) = {{answer | .2f}} です。`deviance` の出力は使いません。"
aic-null/smaller_steps/penalty/question@590d: "帰無モデルのペナルティ 2k はいくつでしょうか。"
aic-null/smaller_steps/penalty/wrong/aic-k/feedback@f755: "切片もデータから推定するので、パラメータに数えます。"
aic-null/smaller_steps/penalty/wrong/no-two/feedback@4526: "それは k です。ペナルティは k の2倍です。"
aic-null/smaller_steps/penalty/hints/1@ac07: "k は、μ = exp(β₀) にある β の個数です。`logLik` の出力では `df` と表示されます。"
aic-null/smaller_steps/penalty/explanation@4a5b: "パラメータは切片だけなので、2k = {{answer}} です。これを −2ℓ の {{-2 * l0 | .2f}} に足しましょう。"
why-not-full/title@c0f7: "表にまとめる"
why-not-full/text@8e80: |
  AIC のような指標でモデルを選ぶことを、**モデル選択**といいます。

  | モデル | k | ℓ | −2ℓ | D | AIC |
  |---|---|---|---|---|---|
  | 帰無 | 1 | {{l0 | .1f}} | {{-2 * l0 | .1f}} | {{D0 | .1f}} | {{AIC(fit0) | .1f}} |
  | 体サイズ | 2 | {{l1 | .1f}} | {{-2 * l1 | .1f}} | {{D1 | .1f}} | {{AIC(fit1) | .1f}} |
  | 飽和 | {{n}} | {{lfull | .1f}} | {{-2 * lfull | .1f}} | 0.0 | {{-2 * lfull + 2 * n | .1f}} |
why-not-full/question@1adb: "飽和モデルは D = 0 です。これを選ぶべきでしょうか。"
why-not-full/hints/1@94c1: "新しいデータについての列は、どれでしょうか。"
why-not-full/hints/2@107e: "その列では、高いほうと低いほうのどちらがよいのでしたか。"
why-not-full/explanation@6f05: "飽和モデルは当てはまりを測る基準で、予測の道具ではありません。AIC が選ぶのは体サイズモデルです。"
why-not-full/overfits/text@74a8: "いいえ。パラメータのコストが改善を上回るから"
why-not-full/overfits/feedback@9a2a: "体サイズモデルより {{D1 | .0f}} 改善しますが、ペナルティは {{2 * (n - 2)}} 増えます。"
why-not-full/fit-is-merit/text@9de6: "はい。観測された種子数にこれほど合うモデルはないから"
why-not-full/fit-is-merit/feedback@3f49: "偶然のばらつきごと写し取っているだけです。新しい個体には役立ちません。"
why-not-full/aic-high/text@ea6c: "はい。AIC が最も高いから"
why-not-full/aic-high/feedback@8f9f: "AIC は新しいデータへの当てはまりの悪さの推定値です。最も低いものを選びます。"
what-aic-says/title@50d8: "1位が意味すること"
what-aic-says/text@f9bc: "3つの候補の中で、AIC が最も低いのは体サイズモデルです。"
what-aic-says/question@1020: "ここから何がいえるでしょうか。"
what-aic-says/hints/1@5a4d: "3つの候補がどれも悪いモデルだったとします。それでも、どれかの AIC は最小になるでしょうか。"
what-aic-says/hints/2@015f: "AIC が何の推定値だったかを思い出しましょう。"
what-aic-says/explanation@7d67: "この傾きが偶然で説明できるかどうかは、別の問いです。レッスン5で取り上げます。"
what-aic-says/ranks/text@6fec: "3つの中では、新しい種子数の予測に最も有望である"
what-aic-says/ranks/feedback@bb7a: "AIC が順位をつけるのは、私たちが用意した候補だけです。"
what-aic-says/aic-truth/text@532a: "この植物が種子をつくるしくみを表す、真のモデルである"
what-aic-says/aic-truth/feedback@c70c: "候補がすべて誤りでも、どれかは1位になります。試していないモデルのほうがよいかもしれません。"
what-aic-says/aic-as-test/text@e294: "傾きは、標本の偶然では生じえないほど大きい"
what-aic-says/aic-as-test/feedback@0dd3: "役に立たない説明変数でも、AIC が下がることはあります。偶然かどうかを検討するのは、検定の仕事です。"
other-data/title@3ad0: "友人の AIC"
other-data/text@9b5a: "私たちの体サイズモデルは、{{n}}個体で AIC = {{AIC(fit1) | .1f}} です。友人は別の40個体の種子を数え、葉面積で説明するモデルを作りました。その AIC は201.3です。"
other-data/question@1971: "どちらのモデルのほうが、よく予測できるでしょうか。"
other-data/hints/1@bf5e: "ℓ は合計です。何についての合計でしたか。"
other-data/hints/2@451c: "個体の半分を捨てたら、私たちの AIC はどうなるでしょうか。"
other-data/explanation@74a8: "レッスン2の ℓ と同じく、AIC を比べてよいのは、まったく同じ観測値に当てはめたモデルの間だけです。"
other-data/cannot-tell/text@722d: "この2つの値を比べても、判断はできない"
other-data/cannot-tell/feedback@6a46: "2つの値は、別々のデータについての予測を採点したものです。"
other-data/aic-across-data/text@d68a: "AIC が低いので、友人のモデル"
other-data/aic-across-data/feedback@6611: "−2ℓ は個体ごとの値の合計なので、どんなモデルでも個体が少なければ AIC は低くなりがちです。"
other-data/more-plants/text@0696: "個体数が多いので、私たちのモデル"
other-data/more-plants/feedback@7d9c: "個体が多いほど推定は正確になりますが、説明変数としては葉面積のほうがよいかもしれません。"
aicc/title@d541: "小さな標本のための補正"
aicc/text@11bd: |
  パラメータ数のわりに観測数 n が少ないと、2k のペナルティでは軽すぎます。**AICc** は、さらにペナルティを追加します。

      AICc = AIC + 2k(k + 1) / (n − k − 1)

  正規分布のデータについて導かれた式で、計数データでは目安です。{{n}}個体あればほとんど影響はなく、帰無モデルで {{AIC(fit0) + 4 / (n - 2) | .2f}}、体サイズモデルで {{AIC(fit1) + 12 / (n - 3) | .2f}} です。

  では、{{small.n}}個体に当てはめた k = {{small.k}} のモデルで、AIC = {{small.aic | .1f}} だったとします。
aicc/question@2511: "その AICc はいくつでしょうか。"
aicc/hints/1@55c1: "分数の分子と分母を、別々に計算しましょう。"
aicc/hints/2@23ea: "分子は 2 × {{small.k}} × {{small.k + 1}}、分母は {{small.n}} − {{small.k}} − 1 です。"
aicc/explanation@59cf: "{{small.aic}} + {{above}} / {{below}} = {{answer | .1f}} です。n が大きくなると追加分は小さくなり、AICc は AIC に近づきます。"
aicc/wrong/penalty-only/feedback@8686: "それは追加のペナルティです。AIC に足しましょう。"
aicc/wrong/aic-minus/feedback@cfa3: "追加のペナルティを引いています。足しましょう。"
aicc/wrong/penalty-twice/feedback@814c: "2k をもう一度足しています。それはすでに AIC に含まれています。"
recap/title@3105: "まとめ"
recap/text@ba13: |
  - −2ℓ は当てはまりの悪さです。飽和モデルから測ったその高さが**残差逸脱度** D です。
  - でたらめな説明変数でも、加えて D が上がることはありません。
  - **AIC** = −2ℓ + 2k は、新しいデータへの当てはまりの悪さの推定値です。低いほどよいモデルです。
  - AIC は、同じデータに当てはめたモデルに順位をつけます。どれかが真であると示すものではありません。

  ```
  logLik(fit1)                        # ℓ と k
  sum(dpois(d$y, d$y, log = TRUE))    # 飽和モデルの ℓ
  deviance(fit1)                      # D
  AIC(fit0, fit1)                     # 両方の AIC
  ```
aic-and-choice/title@388f: "AIC で選ぶ"
aic-and-choice/text@5f48: "シミュレーションで作った{{counts}}に、ポアソン回帰を当てはめます。切片と{{first}}の傾きをもつモデルでは、AIC = {{AIC(small) | .2f}} です。これに{{second}}の傾きを加えた大きいモデルでは、ℓ = {{l | .3f}}、残差逸脱度は {{deviance(large) | .2f}} です。"
aic-and-choice/stories/1/counts@7e35: "葉あたりのアブラムシ数"
aic-and-choice/stories/1/first@e5a9: "葉齢"
aic-and-choice/stories/1/second@4fe1: "地上高"
aic-and-choice/stories/2/counts@903a: "株あたりの莢数"
aic-and-choice/stories/2/first@19d9: "茎の長さ"
aic-and-choice/stories/2/second@6bdd: "土壌窒素"
aic-and-choice/stories/3/counts@e1e3: "板あたりのカタツムリ数"
aic-and-choice/stories/3/first@e02d: "日陰の程度"
aic-and-choice/stories/3/second@1625: "土壌水分"
aic-and-choice/aic/question@4516: "大きいほうのモデルの AIC はいくつでしょうか。"
aic-and-choice/aic/hints/1@465e: "大きいモデルの ℓ と、そのパラメータ数 k を使います。切片もパラメータに数えます。"
aic-and-choice/aic/hints/2@a9c4: "AIC = −2ℓ + 2k です。k は切片と傾きの個数の合計です。ℓ のマイナス符号に注意しましょう。"
aic-and-choice/aic/explanation@8bfb: "k = 3 なので、AIC = {{-2 * l | .2f}} + 6 = {{answer | .2f}} です。"
aic-and-choice/aic/wrong/aic-resid/feedback@a43e: "AIC は、残差逸脱度ではなく −2ℓ から計算します。"
aic-and-choice/aic/wrong/aic-k/feedback@8c1b: "切片もパラメータの1つに数えます。"
aic-and-choice/aic/wrong/aic-minus/feedback@73d8: "パラメータはコストなので、ペナルティは足します。"
aic-and-choice/pick/question@0a3e: "AIC はどちらのモデルを選ぶでしょうか。"
aic-and-choice/pick/hints/1@09c7: "2つの AIC を使います。小さいモデルの値は本文にあり、大きいモデルの値は −2ℓ + 2k です。"
aic-and-choice/pick/hints/2@e6cb: "AIC は新しいデータへの当てはまりの悪さの推定値なので、低いほどよい値です。k の違いはすでに考慮されています。"
aic-and-choice/pick/explanation@693e: "{{score | .1f}} と {{AIC(small) | .1f}} を比べて、低いほうを選びます。"
aic-and-choice/pick/smaller/text@1d63: "小さいほうのモデル"
aic-and-choice/pick/smaller/feedback@756b: "小さいほうのモデルが選ばれるのは、その AIC のほうが低いときです。"
aic-and-choice/pick/larger/text@0ce4: "大きいほうのモデル"
aic-and-choice/pick/larger/feedback@ff0c: "大きいほうのモデルが選ばれるのは、その AIC のほうが低いときです。"
aic-and-choice/pick/cannot-tell/text@96c2: "k が違うので、どちらも選べない"
aic-and-choice/pick/cannot-tell/feedback@8208: "AIC は、同じデータで k の違うモデルを比べるためのものです。"
deviance-from-loglik/title@5ea3: "ℓ から D へ"
deviance-from-loglik/text@bb4c: |
  シミュレーションで作った{{counts}}に、3つのポアソンモデルを当てはめました。

  | モデル | ℓ |
  |---|---|
  | 帰無 | {{l0 | .3f}} |
  | {{cause}} | {{l1 | .3f}} |
  | 飽和 | {{lfull | .3f}} |
deviance-from-loglik/stories/1/counts@b588: "巣あたりの卵数"
deviance-from-loglik/stories/1/cause@50f7: "産卵日"
deviance-from-loglik/stories/2/counts@d6b4: "方形区あたりの雑草数"
deviance-from-loglik/stories/2/cause@1625: "土壌水分"
deviance-from-loglik/d/question@4995: "{{cause}}を含むモデルの残差逸脱度 D はいくつでしょうか。"
deviance-from-loglik/d/hints/1@0d5c: "D は、飽和モデルからの隔たりを表します。使うのは、3行のうち2行だけです。"
deviance-from-loglik/d/hints/2@d1a5: "飽和モデルの ℓ からこのモデルの ℓ を引き、2倍します。2つのマイナス符号に注意しましょう。"
deviance-from-loglik/d/explanation@b588: "D = {{-2 * l1 | .2f}} − {{-2 * lfull | .2f}} = {{answer | .1f}} です。"
deviance-from-loglik/d/wrong/dev-convention/feedback@47a6: "それは −2ℓ です。飽和モデルの −2ℓ を引きましょう。"
deviance-from-loglik/d/wrong/null-for-resid/feedback@17a3: "それは帰無逸脱度です。説明変数を含むモデルを使いましょう。"
deviance-from-loglik/d/wrong/no-two/feedback@9c90: "それは ℓ の差です。逸脱度はその2倍です。"
deviance-from-loglik/d/wrong/g-for-d/feedback@d5b0: "それは帰無モデルとの差です。D は飽和モデルから測ります。"
share-removed/title@45b6: "減らせた逸脱度の割合"
share-removed/text@02b6: "シミュレーションで作った{{counts}}を、{{cause}}で説明するポアソンモデルがあります。R の出力では、帰無逸脱度は {{fit$null.deviance | .3f}}、残差逸脱度は {{fit$deviance | .3f}} です。"
share-removed/stories/1/counts@b9b2: "シュートあたりの花数"
share-removed/stories/1/cause@f8d9: "シュートの長さ"
share-removed/stories/2/counts@6506: "トラップあたりのガの数"
share-removed/stories/2/cause@7c2c: "夜間の気温"
share-removed/share/question@b381: "このモデルで R² に対応する値はいくつでしょうか。割合で答えてください。"
share-removed/share/hints/1@153d: "R² に対応するのは、帰無逸脱度のうち説明変数で減らせた割合です。"
share-removed/share/hints/2@5e84: "`(null - residual) / null` の `null` に帰無逸脱度を、`residual` に残差逸脱度を入れます。"
share-removed/share/explanation@6601: "1 − {{fit$deviance | .3f}} / {{fit$null.deviance | .3f}} = {{answer | .2g}} です。"
share-removed/share/wrong/ratio-vs-drop/feedback@d2c8: "それは残った割合です。R² は減った割合です。"
share-removed/share/wrong/drop-only/feedback@6389: "それは減った量です。帰無逸脱度で割りましょう。"
rank-three/title@3081: "3つの候補"
rank-three/text@bdf1: |
  シミュレーションで作った{{counts}}のデータ1組に、3つのポアソンモデルを当てはめました。

  | 説明変数 | k | 残差逸脱度 |
  |---|---|---|
  | なし | 1 | {{D[1] | .1f}} |
  | 1つ | 2 | {{D[2] | .1f}} |
  | 4つ | 5 | {{D[3] | .1f}} |
rank-three/stories/1/counts@a79e: "小枝あたりの虫こぶ数"
rank-three/stories/2/counts@9ebe: "区画あたりの実生数"
rank-three/lowest/question@8133: "AIC が最も低いのは、どのモデルでしょうか。"
rank-three/lowest/hints/1@0955: "AIC は −2ℓ + 2k です。同じデータなら、残差逸脱度 D と −2ℓ の差はどの行でも同じです。"
rank-three/lowest/hints/2@fed6: "各行で D + 2 × k を計算します。その大小の順は、AIC の順と同じです。"
rank-three/lowest/explanation@108b: "D + 2k と AIC の違いは定数だけです。ここでは順に {{score[1] | .1f}}、{{score[2] | .1f}}、{{score[3] | .1f}} です。"
rank-three/lowest/none/text@9fc5: "説明変数のないモデル"
rank-three/lowest/none/feedback@c35b: "このモデルの D + 2k は {{score[1] | .1f}} です。この和が最小のモデルが選ばれます。"
rank-three/lowest/one/text@3624: "説明変数が1つのモデル"
rank-three/lowest/one/feedback@5e41: "このモデルの D + 2k は {{score[2] | .1f}} です。この和が最小のモデルが選ばれます。"
rank-three/lowest/fit-is-merit/text@4e10: "説明変数が4つのモデル"
rank-three/lowest/fit-is-merit/feedback@997f: "D が最小というだけでは決まりません。このモデルの D + 2k は {{score[3] | .1f}} で、この和が最小のモデルが選ばれます。"
rank-three/lowest/cannot-tell/text@91db: "対数尤度がないと判断できない"
rank-three/lowest/cannot-tell/feedback@7973: "D と −2ℓ の差はどの行でも同じ定数なので、D + 2k の順位は AIC の順位と同じです。"
