<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>HistogramContent</name>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Select graphs in the table to see their mean. Those set aside do not count.</source>
        <translation>在表格中选择图以查看其均值。预留的图不计入。</translation>
    </message>
    <message>
        <source>This view compares classes, and needs a target with 2 to %1 of them.</source>
        <translation>此视图用于比较类别，需要有 2 至 %1 个类别的目标。</translation>
    </message>
    <message>
        <source>Comparing classes…</source>
        <translation>正在比较类别…</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>separation</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>count per node</source>
        <translation>每节点计数</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>share of count</source>
        <translation>计数占比</translation>
    </message>
    <message>
        <source>log count</source>
        <translation>对数计数</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Sample of %1 graphs</source>
        <translation>抽样的 %1 个图</translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation>%1 个图</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>bin number</source>
        <translation>分箱序号</translation>
    </message>
    <message>
        <source>bin centre</source>
        <translation>分箱中心</translation>
    </message>
    <message>
        <source>bin centre, rank</source>
        <translation>分箱中心（秩）</translation>
    </message>
    <message>
        <source>%1, scaled by tile</source>
        <translation>%1，各小图单独缩放</translation>
    </message>
    <message>
        <source>value at a node</source>
        <translation>节点值</translation>
    </message>
    <message>
        <source>rank of a node&apos;s value</source>
        <translation>节点值的秩</translation>
    </message>
    <message>
        <source>%1% of values lie outside the range</source>
        <translation>%1% 的值超出范围</translation>
    </message>
    <message>
        <source>%1% of this channel&apos;s values lie outside the range</source>
        <translation>此通道 %1% 的值超出范围</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Heat retained</source>
        <translation>留存热量</translation>
    </message>
    <message>
        <source>Heat from nodes</source>
        <translation>源自节点的热量</translation>
    </message>
    <message>
        <source>Wave at source</source>
        <translation>源点处的波</translation>
    </message>
    <message>
        <source>Wave from nodes</source>
        <translation>源自节点的波</translation>
    </message>
    <message>
        <source>Fingerprint value</source>
        <translation>指纹值</translation>
    </message>
    <message>
        <source>Weight in bin</source>
        <translation>分箱内权重</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>From the busiest node. Click another, or Ctrl-click several.</source>
        <translation>从度最大的节点出发。可单击其他节点，或按住 Ctrl 单击多个。</translation>
    </message>
    <message>
        <source>Click a cell of the histogram.</source>
        <translation>请单击直方图的单元格。</translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation>%1，估计值 ± %2%</translation>
    </message>
    <message>
        <source>%1, estimate ± %2</source>
        <translation>%1，估计值 ± %2</translation>
    </message>
    <message>
        <source>heat retained at %1</source>
        <translation>%1 时的留存热量</translation>
    </message>
    <message>
        <source>heat at %1</source>
        <translation>%1 时的热量</translation>
    </message>
    <message>
        <source>wave at its source at %1</source>
        <translation>%1 时源点处的波</translation>
    </message>
    <message>
        <source>wave at %1</source>
        <translation>%1 时的波</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1，对数刻度</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，%2 处</translation>
    </message>
    <message>
        <source>weight in bin %1 of %2</source>
        <translation>在分箱 %1 中的权重（%2）</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>FEATHER, ranked</source>
        <translation>FEATHER（按秩）</translation>
    </message>
    <message>
        <source>Heat, ranked</source>
        <translation>热核（按秩）</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All Files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>%1: %2 graphs, %3 nodes and %4 edges.</source>
        <translation>%1：%2 个图，%3 个节点，%4 条边。</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>Data and target</source>
        <translation>数据与目标</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All scores</source>
        <translation>全部得分</translation>
    </message>
    <message>
        <source>Nothing has been trained.</source>
        <translation>尚未进行训练。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>RunCharts</name>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>training graphs, each left out</source>
        <translation>训练图，逐一留出</translation>
    </message>
    <message>
        <source>%1, each left out</source>
        <translation>%1，逐一留出</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>share of row</source>
        <translation>行内占比</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>%1: AP %2</source>
        <translation>%1：AP %2</translation>
    </message>
    <message>
        <source>%1: AUC %2</source>
        <translation>%1：AUC %2</translation>
    </message>
    <message>
        <source>true %1</source>
        <translation>%1 真实值</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>理想预测</translation>
    </message>
    <message>
        <source>test graphs of all repeats</source>
        <translation>所有重复的测试图</translation>
    </message>
    <message>
        <source>validation graphs</source>
        <translation>验证图</translation>
    </message>
    <message>
        <source>test and validation graphs</source>
        <translation>测试图和验证图</translation>
    </message>
    <message>
        <source>test and left-out training graphs</source>
        <translation>测试图与留出的训练图</translation>
    </message>
    <message>
        <source>test graphs</source>
        <translation>测试图</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 关闭</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The run failed, and has no result.</source>
        <translation>运行失败，没有结果。</translation>
    </message>
    <message>
        <source>Test: %1.</source>
        <translation>测试：%1。</translation>
    </message>
    <message>
        <source>Test, of the folds so far: %1.</source>
        <translation>测试（已完成的折）：%1。</translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>预留集：%1。</translation>
    </message>
    <message>
        <source>Most folds chose %1.</source>
        <translation>多数折选择了 %1。</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>预留：%1</translation>
    </message>
    <message>
        <source>one fold&apos;s model</source>
        <translation>某一折的模型</translation>
    </message>
    <message>
        <source>an unfinished model</source>
        <translation>未完成的模型</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Summarising…</source>
        <translation>正在汇总…</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>边 %1</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Unused columns: %1</source>
        <translation>未使用的列：%1</translation>
    </message>
    <message>
        <source>Nodes: %1
Edges: %2
Components: %3</source>
        <translation>节点：%1
边：%2
连通分量：%3</translation>
    </message>
    <message>
        <source>Nodes: %1 to %2, median %3</source>
        <translation>节点：%1 至 %2，中位数 %3</translation>
    </message>
    <message>
        <source>Not connected: %1 graphs</source>
        <translation>不连通：%1 个图</translation>
    </message>
    <message>
        <source>Look-alikes: %1 graphs</source>
        <translation>疑似同构：%1 个图</translation>
    </message>
    <message>
        <source>Look-alikes: %1 agree, %2 conflict</source>
        <translation>疑似同构：%1 个一致，%2 个冲突</translation>
    </message>
    <message>
        <source>Graphs: %1. Nodes: %2. Edges: %3.</source>
        <translation>图：%1。节点：%2。边：%3。</translation>
    </message>
    <message>
        <source>Look-alikes have the same Weisfeiler–Leman hash, weights and inputs included, and are most likely isomorphic. %1 graphs are distinct. The %2 look-alikes that agree in their label would inflate the scores if they fell on both sides of a split, so by default they are kept together.</source>
        <translation>疑似同构图具有相同的 Weisfeiler–Leman 哈希（计入权重和输入），极可能同构。互不相同的图有 %1 个。标签一致的 %2 个疑似同构图若分处划分的两侧，会使得分虚高，因此默认将它们分在一起。</translation>
    </message>
    <message>
        <source>The %1 whose labels conflict cap the accuracy at %2.</source>
        <translation>标签冲突的 %1 个图使准确率最高只能达到 %2。</translation>
    </message>
    <message>
        <source>Graph columns not in use: %1.</source>
        <translation>未使用的图列：%1。</translation>
    </message>
    <message>
        <source>Edges have weights from %1 to %2.</source>
        <translation>边权重介于 %1 与 %2 之间。</translation>
    </message>
    <message>
        <source>The import changed nothing.</source>
        <translation>导入未作任何更改。</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>This run was trained on other data than is open now.</source>
        <translation>此运行的训练数据与当前打开的数据不同。</translation>
    </message>
    <message>
        <source>For a final model, add --save to the command of the run that it came from.</source>
        <translation>如需最终模型，请在其来源运行的命令中加上 --save。</translation>
    </message>
    <message>
        <source>No command compares a graph from another file.</source>
        <translation>没有命令能比较来自其他文件的图。</translation>
    </message>
    <message>
        <source>Save the project first: this figure depends on a run or on import options.</source>
        <translation>请先保存项目：此图表依赖于某次运行或导入选项。</translation>
    </message>
    <message>
        <source>no graph of this collection is labelled with that class</source>
        <translation>此图集中没有标为该类别的图</translation>
    </message>
    <message>
        <source>A command draws the views as they are now, so it cannot include kept panels.</source>
        <translation>命令按视图的当前状态绘制，因此无法包含已保留的面板。</translation>
    </message>
    <message>
        <source>this file exists; choose another name</source>
        <translation>此文件已存在；请换一个名称</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .pdf, .svg, .png or .csv</source>
        <translation>图表的文件名必须以 .pdf、.svg、.png 或 .csv 结尾</translation>
    </message>
    <message>
        <source>this view can be swept in at most %1 frames</source>
        <translation>此视图最多可扫描 %1 帧</translation>
    </message>
    <message>
        <source>Train a histogram method, or apply a saved model, to map its hidden layer.</source>
        <translation>请训练直方图方法或应用已保存的模型，以绘制其隐藏层的分布图。</translation>
    </message>
    <message>
        <source>the run ended before it had a model to save</source>
        <translation>运行在产生可保存的模型之前已结束</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 不是可用的数值</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>正在聚类</translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation>正在为离群图排序</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
    <message>
        <source>Running UMAP</source>
        <translation>正在运行 UMAP</translation>
    </message>
    <message>
        <source>UMAP failed (%1)</source>
        <translation>UMAP 失败（%1）</translation>
    </message>
    <message>
        <source>Placing graphs</source>
        <translation>正在放置图</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>some signatures are too large to compare</source>
        <translation>部分签名的数值过大，无法比较</translation>
    </message>
    <message>
        <source>Distances are along %1 principal axes, which hold %2% of the variance.</source>
        <translation>距离沿 %1 个主轴计算，它们涵盖 %2% 的方差。</translation>
    </message>
    <message>
        <source>Not exact for %1 of %2 graphs: %3.</source>
        <translation>%2 个图中有 %1 个并非精确值：%3。</translation>
    </message>
    <message>
        <source>the loss stopped being a finite number in epoch %1; lower the learning rate, or use unit or log scaling</source>
        <translation>损失在第 %1 轮不再是有限值；请降低学习率，或使用 unit（归一化）或 log（对数）缩放</translation>
    </message>
    <message>
        <source>Fitted on all labelled graphs, so none is left to test it on.</source>
        <translation>已在全部有标签的图上拟合，因此没有可供测试的图。</translation>
    </message>
    <message>
        <source>%1 random 65:15:20 splits</source>
        <translation>%1 次 65:15:20 随机划分</translation>
    </message>
    <message>
        <source>The split in %1</source>
        <translation>%1 中的划分</translation>
    </message>
    <message>
        <source>%1 × %2-fold cross-validation</source>
        <translation>%1 × %2 折交叉验证</translation>
    </message>
    <message>
        <source>%1-fold cross-validation</source>
        <translation>%1 折交叉验证</translation>
    </message>
    <message>
        <source>%1, grouped by %2</source>
        <translation>%1，按 %2 分组</translation>
    </message>
    <message>
        <source>%1, on the four fifths seen while tuning by hand. The fifth that was set aside is the unbiased test.</source>
        <translation>%1，使用手动调整时可见的五分之四。预留的五分之一才是无偏测试。</translation>
    </message>
    <message>
        <source>%1. The recipe was tuned by hand with test graphs in view, so these figures may flatter it.</source>
        <translation>%1。手动调整配方时测试图可见，因此这些数值可能偏乐观。</translation>
    </message>
    <message>
        <source>%1, on all labelled graphs.</source>
        <translation>%1，使用全部有标签的图。</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1，%2%</translation>
    </message>
    <message>
        <source>%1 labelled graphs are too few, or in too few groups, to fill %2 splits with graphs to train, validate and test</source>
        <translation>%1 个有标签的图数量太少或分组太少，不足以为 %2 个划分提供训练、验证和测试用图</translation>
    </message>
    <message>
        <source>no graph has a label, so there is nothing to learn</source>
        <translation>所有图都没有标签，无从学习</translation>
    </message>
    <message>
        <source>there is only one class, %1; training needs at least two</source>
        <translation>只有一个类别 %1；训练至少需要两个</translation>
    </message>
    <message>
        <source>every graph has the same target, %1</source>
        <translation>所有图的目标值均为 %1</translation>
    </message>
    <message>
        <source>column %1 has %2 classes, and the limit is %3</source>
        <translation>列 %1 有 %2 个类别，上限为 %3</translation>
    </message>
    <message>
        <source>Placing bins</source>
        <translation>正在放置分箱</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>正在运行探针</translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation>正在比较类别</translation>
    </message>
    <message>
        <source>there is no graph to export</source>
        <translation>没有可导出的图</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>This format has no place for: %1.</source>
        <translation>此格式无法保存：%1。</translation>
    </message>
    <message>
        <source>graphs without nodes</source>
        <translation>没有节点的图</translation>
    </message>
    <message>
        <source>graph6 is for graphs of up to %1 nodes</source>
        <translation>graph6 仅适用于不超过 %1 个节点的图</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>it exists already, and would not be overwritten; choose a new folder</source>
        <translation>已存在，且不会被覆盖；请选择新文件夹</translation>
    </message>
    <message>
        <source>a TUDataset cannot end in a graph without nodes</source>
        <translation>TUDataset 不能以没有节点的图结尾</translation>
    </message>
    <message>
        <source>cannot write the file (%1)</source>
        <translation>无法写入文件（%1）</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>时间 t</translation>
    </message>
    <message>
        <source>heat retained</source>
        <translation>留存热量</translation>
    </message>
    <message>
        <source>wave at its source</source>
        <translation>源点处的波</translation>
    </message>
    <message>
        <source>%1, diffused</source>
        <translation>%1, 扩散后</translation>
    </message>
    <message>
        <source>heat in large components is estimated, with a median error of at most 4%</source>
        <translation>大连通分量中的热量为估计值，中位误差不超过 4%</translation>
    </message>
    <message>
        <source>waves in large components are estimated, with a median error of at most 0.03</source>
        <translation>大连通分量中的波为估计值，中位误差不超过 0.03</translation>
    </message>
    <message>
        <source>Heat (NetLSD)</source>
        <translation>热核（NetLSD）</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Wave (NetLSD)</source>
        <translation>波核（NetLSD）</translation>
    </message>
    <message>
        <source>frequency θ</source>
        <translation>频率 θ</translation>
    </message>
    <message>
        <source>%1, %2, 1 step</source>
        <translation>%1, %2, 1 步</translation>
    </message>
    <message>
        <source>%1, %2, %3 steps</source>
        <translation>%1, %2, %3 步</translation>
    </message>
    <message>
        <source>FEATHER</source>
        <translation>FEATHER</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>the edge weights span too many orders of magnitude for FGSD</source>
        <translation>边权重跨越的数量级过多，无法使用 FGSD</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>FGSD compares all pairs of nodes, and takes graphs of up to %1; one has %2</source>
        <translation>FGSD 比较所有节点对，仅支持不超过 %1 个节点的图；有一个图含 %2 个节点</translation>
    </message>
    <message>
        <source>FGSD</source>
        <translation>FGSD</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>eccentricity in large components is a lower bound</source>
        <translation>大连通分量中的离心率为下界</translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and has no values at nodes for a histogram</source>
        <translation>%1 描述整个图，没有可用于直方图的节点值</translation>
    </message>
    <message>
        <source>the spectrum %1 gives only traces, and no values at nodes</source>
        <translation>谱方法 %1 只给出迹，不给出节点值</translation>
    </message>
    <message>
        <source>there is no fingerprint %1, only %2</source>
        <translation>没有指纹 %1，只有 %2</translation>
    </message>
    <message>
        <source>a fingerprint has from 1 to %1 points</source>
        <translation>指纹的采样点数须为 1 至 %1</translation>
    </message>
    <message>
        <source>interpolation takes from 1 to %1 eigenvalues from each end</source>
        <translation>插值须从谱的两端各取 1 至 %1 个特征值</translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and takes no signals or pooling</source>
        <translation>%1 描述整个图，不接受信号或池化</translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, with the smaller end first</source>
        <translation>%1 必须介于 %2 与 %3 之间，且较小值在前</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 steps</source>
        <translation>%1 的步数须为 %2 至 %3</translation>
    </message>
    <message>
        <source>%1 needs at least one signal</source>
        <translation>%1 至少需要一个信号</translation>
    </message>
    <message>
        <source>this fingerprint has %1 values for each node, and must have from 1 to %2</source>
        <translation>此指纹每个节点有 %1 个值，但必须为 1 至 %2 个</translation>
    </message>
    <message>
        <source>statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>the data has changed since the benchmark was planned; start it again</source>
        <translation>制定基准测试计划后数据已更改；请重新开始</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, seed %2.</source>
        <translation>%1，随机种子 %2。</translation>
    </message>
    <message>
        <source>%1, seed %2 (%3).</source>
        <translation>%1，随机种子 %2（%3）。</translation>
    </message>
    <message>
        <source>Each cell has the mean and deviation over the same folds. Bold is the best, and * is behind it at p &lt; 0.05 by the corrected resampled t-test with Holm&apos;s adjustment.</source>
        <translation>每个单元格是相同各折上的均值和标准差。粗体为最佳；* 表示按校正的重采样 t 检验（Holm 校正）在 p &lt; 0.05 下落后于最佳。</translation>
    </message>
    <message>
        <source>%1 was tuned by hand with test graphs in view, which may flatter it.</source>
        <translation>%1 是在可见测试图的情况下手动调整的，结果可能偏高。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Seconds for all folds</source>
        <translation>所有折的秒数</translation>
    </message>
    <message>
        <source>Seconds for an epoch</source>
        <translation>每轮秒数</translation>
    </message>
    <message>
        <source>Seconds outside epochs</source>
        <translation>训练轮次之外的秒数</translation>
    </message>
    <message>
        <source>Seconds for 500 epochs, projected</source>
        <translation>500 轮的预计秒数</translation>
    </message>
    <message>
        <source>Peak memory, MB</source>
        <translation>峰值内存（MB）</translation>
    </message>
    <message>
        <source>Peak GPU memory, MB</source>
        <translation>GPU 峰值内存（MB）</translation>
    </message>
    <message>
        <source>all graphs have the same number of cliques; ask for more graphs</source>
        <translation>所有图的团数相同；请增加图的数量</translation>
    </message>
    <message>
        <source>the study&apos;s regular graphs have 8, 10, 12, 14, 16 or 18 nodes</source>
        <translation>该研究的正则图有 8、10、12、14、16 或 18 个节点</translation>
    </message>
    <message>
        <source>The histogram paper&apos;s Table 1</source>
        <translation>直方图论文的表 1</translation>
    </message>
    <message>
        <source>31 methods on nine collections, which it downloads. That is days of work for one CPU.</source>
        <translation>在九个图集（将自动下载）上运行 31 种方法。单个 CPU 需要数天。</translation>
    </message>
    <message>
        <source>Cliques in regular graphs</source>
        <translation>正则图中的团</translation>
    </message>
    <message>
        <source>Table 2: which methods can count what message passing cannot see. Hours on a CPU.</source>
        <translation>表 2：哪些方法能数出消息传递看不到的结构。CPU 上需数小时。</translation>
    </message>
    <message>
        <source>Time and memory by graph size</source>
        <translation>时间和内存随图规模的变化</translation>
    </message>
    <message>
        <source>Three epochs on random graphs of 16 to 256 nodes. Hours on a CPU.</source>
        <translation>在 16 至 256 个节点的随机图上训练三轮。CPU 上需数小时。</translation>
    </message>
    <message>
        <source>Graphs with communities</source>
        <translation>含社区的图</translation>
    </message>
    <message>
        <source>NetLSD&apos;s study: block models against chance, by the nearest neighbour. Minutes.</source>
        <translation>NetLSD 的研究：用最近邻区分块模型与随机图。需数分钟。</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in one of %1</source>
        <translation>输出文件名必须以 %1 之一结尾</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>The file declares its edges directed; their direction is dropped.</source>
        <translation>文件声明其边为有向边；方向已被舍弃。</translation>
    </message>
    <message>
        <source>this row could be an edge, or the numbers of nodes and edges; say whether it is a header</source>
        <translation>此行可能是一条边，也可能是节点数和边数；请指明它是否为表头</translation>
    </message>
    <message>
        <source>this square of numbers could be an adjacency matrix or a list of edges; say which</source>
        <translation>这个数字方阵可能是邻接矩阵，也可能是边列表；请指明</translation>
    </message>
    <message>
        <source>a matrix must be square, and this has %1 rows of %2 cells; is it cut short, or a table of edges?</source>
        <translation>矩阵必须是方阵，而此处有 %1 行、每行 %2 格；它是被截断了，还是边表？</translation>
    </message>
    <message>
        <source>it has %1 rows for %2 graphs, so it cannot be joined by row</source>
        <translation>它有 %1 行，而图有 %2 个，因此无法按行关联</translation>
    </message>
    <message>
        <source>no column names the graphs; say if the rows are in the graphs&apos; order</source>
        <translation>没有列给出图的名称；请指明各行是否按图的顺序排列</translation>
    </message>
    <message>
        <source>no column names the graphs, and the numbers in column %1 may fit them by chance; say how rows belong to graphs</source>
        <translation>没有列给出图的名称，而列 %1 中的数字可能只是碰巧吻合；请指明行与图如何对应</translation>
    </message>
    <message>
        <source>no column names the graphs: there is no graph with the id %1, and the first is called %2</source>
        <translation>没有列给出图的名称：不存在 ID 为 %1 的图，第一个图名为 %2</translation>
    </message>
    <message>
        <source>there is no graph with the id %1: graphs count from 0, and this table from 1</source>
        <translation>不存在 ID 为 %1 的图：图从 0 开始编号，而此表从 1 开始</translation>
    </message>
    <message>
        <source>the key of the table of labels</source>
        <translation>标签表的键</translation>
    </message>
    <message>
        <source>The table of labels is joined by row, in the graphs&apos; order.</source>
        <translation>标签表按图的顺序逐行关联。</translation>
    </message>
    <message>
        <source>The table of labels is joined on %1, taken as the graphs&apos; numbers from 0.</source>
        <translation>标签表按 %1 关联，视为从 0 开始的图编号。</translation>
    </message>
    <message>
        <source>The table of labels is joined on %1.</source>
        <translation>标签表按 %1 关联。</translation>
    </message>
    <message>
        <source>combines the features</source>
        <translation>由各特征组合而成</translation>
    </message>
    <message>
        <source>Files skipped as Heatprint&apos;s own outputs: %1.</source>
        <translation>作为 Heatprint 自身输出而跳过的文件：%1。</translation>
    </message>
    <message>
        <source>writing it would replace input from %1; choose another name</source>
        <translation>写入它会覆盖来自 %1 的输入；请换一个名称</translation>
    </message>
    <message>
        <source>two outputs cannot be the same file</source>
        <translation>两个输出不能是同一个文件</translation>
    </message>
    <message>
        <source>In column %1, %2 is taken as no value.</source>
        <translation>在列 %1 中，%2 被视为缺失值。</translation>
    </message>
    <message>
        <source>this file is read-only; choose another name</source>
        <translation>此文件为只读；请换一个名称</translation>
    </message>
    <message>
        <source>this method does not read it</source>
        <translation>此方法不读取它</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>惩罚系数 C</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>some graphs lie so far from the training graphs that the model has no answer</source>
        <translation>有些图与训练图相差太远，模型无法给出答案</translation>
    </message>
    <message>
        <source>This is the model of one fold, fitted on part of the graphs, and no final model.</source>
        <translation>这是某一折的模型，仅在部分图上拟合，并非最终模型。</translation>
    </message>
    <message>
        <source>This is the best model of a fit that did not finish, and no final model.</source>
        <translation>这是一次未完成拟合中的最佳模型，并非最终模型。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>平衡类别</translation>
    </message>
    <message>
        <source>the blended kernel is singular</source>
        <translation>混合核矩阵是奇异的</translation>
    </message>
    <message>
        <source>ShortestPath compares all pairs of nodes, and takes graphs of up to %1; one has %2</source>
        <translation>ShortestPath 比较所有节点对，图最多可有 %1 个节点；有一个图有 %2 个</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>there is no metric %1</source>
        <translation>没有指标 %1</translation>
    </message>
    <message>
        <source>One random 65:15:20 split</source>
        <translation>一次 65:15:20 随机划分</translation>
    </message>
    <message>
        <source>%1 would need about %2 GB of memory for %3, and there are %4 GB</source>
        <translation>%1 处理 %3 约需 %2 GB 内存，而现有 %4 GB</translation>
    </message>
    <message>
        <source>Nodes without edges</source>
        <translation>只看节点，不看边</translation>
    </message>
    <message>
        <source>time or frequency, by number</source>
        <translation>时间或频率的序号</translation>
    </message>
    <message>
        <source>FEATHER and heat</source>
        <translation>FEATHER 与热</translation>
    </message>
    <message>
        <source>NetSimile</source>
        <translation>NetSimile</translation>
    </message>
    <message>
        <source>Fingerprints</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>scattering coefficients</source>
        <translation>散射系数</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>|%1|</source>
        <translation>|%1|</translation>
    </message>
    <message>
        <source>|Ψ%1 %2|</source>
        <translation>|Ψ%1 %2|</translation>
    </message>
    <message>
        <source>|Ψ%1 |Ψ%2 %3||</source>
        <translation>|Ψ%1 |Ψ%2 %3||</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>散射</translation>
    </message>
    <message>
        <source>labels and attributes</source>
        <translation>标签和属性</translation>
    </message>
    <message>
        <source>log-degree</source>
        <translation>对数度</translation>
    </message>
    <message>
        <source>clustering</source>
        <translation>聚类系数</translation>
    </message>
    <message>
        <source>eccentricity</source>
        <translation>离心率</translation>
    </message>
    <message>
        <source>there is no signal %1, only %2</source>
        <translation>没有信号 %1，只有 %2</translation>
    </message>
    <message>
        <source>the nodes of %1 have no numeric attribute %2</source>
        <translation>%1 的节点没有数值属性 %2</translation>
    </message>
    <message>
        <source>the nodes of %1 have no labels named %2</source>
        <translation>%1 的节点没有名为 %2 的标签</translation>
    </message>
    <message>
        <source>eigenvalue</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>SF (eigenvalues)</source>
        <translation>SF（特征值）</translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not a number</source>
        <translation>列 %1 含有 %2，它不是数值</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>没有列 %1</translation>
    </message>
    <message>
        <source>could be a target</source>
        <translation>可作为目标</translation>
    </message>
    <message>
        <source>read for the model, the files hold other graphs than are open; open them again</source>
        <translation>按模型读取后，文件中的图与当前打开的不同；请重新打开</translation>
    </message>
    <message>
        <source>there are no predictions to export</source>
        <translation>没有可导出的预测</translation>
    </message>
    <message>
        <source>%1 × %2 distances are more than the limit of %3; neighbours lists the nearest</source>
        <translation>%1 × %2 个距离超过了上限 %3；neighbours 可列出最近的图</translation>
    </message>
    <message>
        <source>The largest %1 is %2% of the trace.</source>
        <translation>最大的%1为迹的 %2%。</translation>
    </message>
    <message>
        <source>the matrix would take %1 GB, which is more than there is</source>
        <translation>该矩阵需要 %1 GB，超出了可用内存</translation>
    </message>
    <message>
        <source>%1 has no setting %2, so that is ignored.</source>
        <translation>%1 没有设置 %2，已忽略。</translation>
    </message>
    <message>
        <source>Target %1 is left out: %2.</source>
        <translation>已略去目标 %1：%2。</translation>
    </message>
    <message>
        <source>the model has no target %1, only %2</source>
        <translation>模型没有目标 %1，只有 %2</translation>
    </message>
    <message>
        <source>A constant guess scores %1.</source>
        <translation>常数猜测的得分为 %1。</translation>
    </message>
    <message>
        <source>Some folds lack a class, so all folds&apos; predictions are scored together for %1.</source>
        <translation>有些折缺少某个类别，因此对 %1 合并所有折的预测来评分。</translation>
    </message>
    <message>
        <source>Fitted by another version of Heatprint, whose numbers may differ: %1. Start the benchmark anew to fit them again.</source>
        <translation>以下方法由另一版本的 Heatprint 拟合，数值可能不同：%1。重新开始基准测试即可再次拟合。</translation>
    </message>
    <message>
        <source>%1. With look-alikes kept together there are %2 groups; take fewer folds, or the group %3</source>
        <translation>%1。将疑似同构图分在一起后共有 %2 组；请减少折数，或使用分组 %3</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>%1 random 80:20 splits</source>
        <translation>%1 次随机 80:20 划分</translation>
    </message>
    <message>
        <source>%1, with validation grouped by %2</source>
        <translation>%1，验证集按 %2 分组</translation>
    </message>
    <message>
        <source>%1, without groups as in the papers</source>
        <translation>%1，与论文一样不分组</translation>
    </message>
    <message>
        <source>%1, with look-alikes kept together</source>
        <translation>%1，疑似同构图分在一起</translation>
    </message>
    <message>
        <source>1-NN on %1</source>
        <translation>基于 %1 的 1-NN</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>weights from %1</source>
        <translation>权重来自 %1</translation>
    </message>
    <message>
        <source>density %1</source>
        <translation>密度 %1</translation>
    </message>
    <message>
        <source>top %1 edges</source>
        <translation>权重最大的 %1 条边</translation>
    </message>
    <message>
        <source>Some folds lack a class, so the scores that need every class are measured on all folds together.</source>
        <translation>有些折缺少某个类别，因此需要全部类别的得分在所有折上合并计算。</translation>
    </message>
    <message>
        <source>Some folds have only one value, so R² is measured on all folds together.</source>
        <translation>有些折只有一个取值，因此 R² 在所有折上合并计算。</translation>
    </message>
    <message>
        <source>Average precision is that of class %1.</source>
        <translation>平均精确率针对类别 %1。</translation>
    </message>
    <message>
        <source>%1 learns from at most %2 of the training graphs.</source>
        <translation>%1 最多从 %2 个训练图中学习。</translation>
    </message>
    <message>
        <source>%1 does not use the edge weights.</source>
        <translation>%1 不使用边权重。</translation>
    </message>
    <message>
        <source>Read with: %1.</source>
        <translation>读取方式：%1。</translation>
    </message>
    <message>
        <source>weights on</source>
        <translation>使用权重</translation>
    </message>
    <message>
        <source>weights off</source>
        <translation>不使用权重</translation>
    </message>
    <message>
        <source>negative weights dropped</source>
        <translation>丢弃负权重</translation>
    </message>
    <message>
        <source>absolute weights</source>
        <translation>权重取绝对值</translation>
    </message>
    <message>
        <source>node labels %1</source>
        <translation>节点标签 %1</translation>
    </message>
    <message>
        <source>labels from %1</source>
        <translation>标签来自 %1</translation>
    </message>
    <message>
        <source>joined by %1</source>
        <translation>按 %1 关联</translation>
    </message>
    <message>
        <source>NA as text</source>
        <translation>NA 视为文本</translation>
    </message>
    <message>
        <source>letter case kept</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>gaps %1</source>
        <translation>缺失标记 %1</translation>
    </message>
    <message>
        <source>format %1</source>
        <translation>格式 %1</translation>
    </message>
    <message>
        <source>with a header</source>
        <translation>有表头</translation>
    </message>
    <message>
        <source>without a header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>graphs by %1</source>
        <translation>按 %1 区分图</translation>
    </message>
    <message>
        <source>%1 %2 (constant guess %3)</source>
        <translation>%1 %2（常数猜测 %3）</translation>
    </message>
    <message>
        <source>%1 has no learning rate; that is for networks, such as FEATHER-G</source>
        <translation>%1 没有学习率；学习率用于 FEATHER-G 等神经网络</translation>
    </message>
    <message>
        <source>%1 has no validation loss for a grid search to choose by</source>
        <translation>%1 没有可供网格搜索依据的验证损失</translation>
    </message>
    <message>
        <source>this method has no fingerprint to compare graphs by</source>
        <translation>此方法没有可用于比较图的指纹</translation>
    </message>
    <message>
        <source>%1 cannot be computed with the spectrum %2</source>
        <translation>%1 无法用谱方法 %2 计算</translation>
    </message>
    <message>
        <source>First frequency</source>
        <translation>起始频率</translation>
    </message>
    <message>
        <source>Last frequency</source>
        <translation>终止频率</translation>
    </message>
    <message>
        <source>edge weight</source>
        <translation>边权重</translation>
    </message>
    <message>
        <source>there are %1 counts of nodes, but %2 counts of edges</source>
        <translation>节点数有 %1 项，而边数有 %2 项</translation>
    </message>
    <message>
        <source>graph %1 cannot have %2 nodes and %3 edges</source>
        <translation>图 %1 不可能有 %2 个节点和 %3 条边</translation>
    </message>
    <message>
        <source>the counts of edges add up to %1, but there are %2 edges</source>
        <translation>边数之和为 %1，但实际有 %2 条边</translation>
    </message>
    <message>
        <source>edge %1 of graph %2 names node %3, but the graph has %4 nodes</source>
        <translation>图 %2 的边 %1 指向节点 %3，但该图只有 %4 个节点</translation>
    </message>
    <message>
        <source>row %1 of column %2 is infinite</source>
        <translation>列 %2 的第 %1 行为无穷大</translation>
    </message>
    <message>
        <source>part of the label</source>
        <translation>标签的一部分</translation>
    </message>
    <message>
        <source>column %1 is to be the weight, so column %2 cannot have the role %3</source>
        <translation>列 %1 将作为权重，因此列 %2 不能具有角色 %3</translation>
    </message>
    <message>
        <source>only chooses the edges</source>
        <translation>仅用于筛选边</translation>
    </message>
    <message>
        <source>1 for every edge</source>
        <translation>每条边均为 1</translation>
    </message>
    <message>
        <source>only a weight is read from edges</source>
        <translation>边只读取权重</translation>
    </message>
    <message>
        <source>weights are off</source>
        <translation>权重已关闭</translation>
    </message>
    <message>
        <source>the edges of weight %1 or more</source>
        <translation>权重不小于 %1 的边</translation>
    </message>
    <message>
        <source>the heaviest edges up to a density of %1</source>
        <translation>权重最大、密度至多为 %1 的边</translation>
    </message>
    <message>
        <source>each node&apos;s %1 heaviest edges</source>
        <translation>每个节点权重最大的 %1 条边</translation>
    </message>
    <message>
        <source>all edges</source>
        <translation>所有边</translation>
    </message>
    <message>
        <source>the model was trained on %1, and cannot read %2</source>
        <translation>模型是在%1上训练的，无法读取%2</translation>
    </message>
    <message>
        <source>the model was trained with negative weights dropped, not made positive</source>
        <translation>模型训练时丢弃了负权重，而非取绝对值</translation>
    </message>
    <message>
        <source>the model was trained with negative weights made positive, not dropped</source>
        <translation>模型训练时对负权重取了绝对值，而非丢弃</translation>
    </message>
    <message>
        <source>the model was trained without combining node columns into a label</source>
        <translation>模型训练时未将节点列组合为标签</translation>
    </message>
    <message>
        <source>the model&apos;s node label combines %1</source>
        <translation>模型的节点标签由 %1 组合而成</translation>
    </message>
    <message>
        <source>the model reads the node column %1 in the role %2</source>
        <translation>模型以角色 %2 读取节点列 %1</translation>
    </message>
    <message>
        <source>the model does not read the node column %1</source>
        <translation>模型不读取节点列 %1</translation>
    </message>
    <message>
        <source>the model was trained with the edges&apos; weights, and needs them</source>
        <translation>模型训练时使用了边权重，因此需要权重</translation>
    </message>
    <message>
        <source>the model was trained without the edges&apos; weights</source>
        <translation>模型训练时未使用边权重</translation>
    </message>
    <message>
        <source>the model takes the edges&apos; weights from column %1</source>
        <translation>模型从列 %1 获取边权重</translation>
    </message>
    <message>
        <source>the model reads the node column %1, which these graphs lack</source>
        <translation>模型需要读取节点列 %1，而这些图没有该列</translation>
    </message>
    <message>
        <source>the model reads numbers from the node column %1, but here it holds %2</source>
        <translation>模型从节点列 %1 读取数字，但此处该列含有 %2</translation>
    </message>
    <message>
        <source>these molecules have their hydrogen atoms as nodes, and those that the model was trained on had not</source>
        <translation>这些分子以氢原子为节点，而模型的训练分子没有</translation>
    </message>
    <message>
        <source>the model was trained on molecules with their hydrogen atoms as nodes, and these have none; SMILES and SD files are read without them</source>
        <translation>模型的训练分子以氢原子为节点，而这些分子没有；读取 SMILES 和 SD 文件时不含氢原子</translation>
    </message>
    <message>
        <source>the model does not read it</source>
        <translation>模型不读取它</translation>
    </message>
    <message>
        <source>The weights are ignored, as the model was trained without any.</source>
        <translation>权重已忽略，因为模型训练时没有权重。</translation>
    </message>
    <message>
        <source>the model was trained on weighted edges, and these have no weights</source>
        <translation>模型是在带权边上训练的，而这些边没有权重</translation>
    </message>
    <message>
        <source>there is no column %1, only %2</source>
        <translation>没有列 %1，只有 %2</translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes and %2 edges</source>
        <translation>一个图集最多可有 %1 个节点和 %2 条边</translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>正在构建图</translation>
    </message>
    <message>
        <source>Edges listed in both directions, kept once: %1.</source>
        <translation>双向列出、只保留一次的边：%1。</translation>
    </message>
    <message>
        <source>Repeated edges merged: %1.</source>
        <translation>已合并的重复边：%1。</translation>
    </message>
    <message>
        <source>Self-loops dropped: %1.</source>
        <translation>已丢弃的自环：%1。</translation>
    </message>
    <message>
        <source>Edges of zero weight dropped: %1.</source>
        <translation>已丢弃的零权重边：%1。</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数值</translation>
    </message>
    <message>
        <source>the same for every graph</source>
        <translation>所有图都相同</translation>
    </message>
    <message>
        <source>There is no default target; these columns could be one: %1.</source>
        <translation>没有默认目标；以下列可作为目标：%1。</translation>
    </message>
    <message>
        <source>Column %1 is the default target.</source>
        <translation>列 %1 是默认目标。</translation>
    </message>
    <message>
        <source>another split was chosen</source>
        <translation>已选择其他划分</translation>
    </message>
    <message>
        <source>expected a column and its role, such as charge=number or node:x=unused, not %1</source>
        <translation>应为列及其角色，如 charge=number 或 node:x=unused，而不是 %1</translation>
    </message>
    <message>
        <source>counts the nodes</source>
        <translation>只是节点的序号</translation>
    </message>
    <message>
        <source>a running number</source>
        <translation>流水号</translation>
    </message>
    <message>
        <source>names the nodes</source>
        <translation>是节点的名称</translation>
    </message>
    <message>
        <source>a copy of the graph column %1</source>
        <translation>图列 %1 的副本</translation>
    </message>
    <message>
        <source>constant within each graph</source>
        <translation>在每个图内为常数</translation>
    </message>
    <message>
        <source>its commas are unclear</source>
        <translation>其逗号含义不明</translation>
    </message>
    <message>
        <source>no values</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>only draws the graph</source>
        <translation>仅用于绘图</translation>
    </message>
    <message>
        <source>tells the graphs apart, and not their nodes</source>
        <translation>区分的是图，而不是图中的节点</translation>
    </message>
    <message>
        <source>A node column is left out. %1.</source>
        <translation>已略去一个节点列。%1。</translation>
    </message>
    <message>
        <source>a collection needs at least one graph</source>
        <translation>集合至少需要一个图</translation>
    </message>
    <message>
        <source>the graphs&apos; first nodes must rise from 0</source>
        <translation>各图的首个节点必须从 0 起递增</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 edges</source>
        <translation>有 %1 个权重，而边有 %2 条</translation>
    </message>
    <message>
        <source>edge %1 names node %2, but there are %3 nodes</source>
        <translation>边 %1 指向节点 %2，但只有 %3 个节点</translation>
    </message>
    <message>
        <source>edge %1 joins nodes %2 and %3, which are in different graphs</source>
        <translation>边 %1 连接的节点 %2 和 %3 属于不同的图</translation>
    </message>
    <message>
        <source>row %1 of column %2 holds %3, which is not the index of one of its %4 categories</source>
        <translation>列 %2 的第 %1 行为 %3，不是其 %4 个类别之一的索引</translation>
    </message>
    <message>
        <source>column %1 has %2 values, but there are %3 %4</source>
        <translation>列 %1 有 %2 个值，但%4有 %3 个</translation>
    </message>
    <message>
        <source>two columns of the %1 are called %2</source>
        <translation>%1有两列都名为 %2</translation>
    </message>
    <message>
        <source>column %1 has %2 meanings for %3 categories</source>
        <translation>列 %1 有 %2 个释义，而类别有 %3 个</translation>
    </message>
    <message>
        <source>there are %1 names for %2 %3</source>
        <translation>有 %1 个名称，而%3有 %2 个</translation>
    </message>
    <message>
        <source>there is no node column %1 to draw the nodes by</source>
        <translation>没有可用于绘制节点的节点列 %1</translation>
    </message>
    <message>
        <source>the edges have both weights and a column called &quot;weight&quot;</source>
        <translation>边既有权重，又有名为 &quot;weight&quot; 的列</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>正在布局</translation>
    </message>
    <message>
        <source>Refining the layout</source>
        <translation>正在优化布局</translation>
    </message>
    <message>
        <source>the graphs could not be generated (%1)</source>
        <translation>无法生成图（%1）</translation>
    </message>
    <message>
        <source>Counting cliques</source>
        <translation>正在统计团</translation>
    </message>
    <message>
        <source>%1 is not a setting of the generator, such as nodes=30</source>
        <translation>%1 不是生成器的设置（例如 nodes=30）</translation>
    </message>
    <message>
        <source>no regular graph has %1 nodes of degree %2</source>
        <translation>不存在有 %1 个节点且度为 %2 的正则图</translation>
    </message>
    <message>
        <source>%1 needs an even degree</source>
        <translation>%1 需要偶数的度</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>the %1 column %2 cannot have the role %3, only %4</source>
        <translation>%1 列 %2 不能具有角色 %3，只能是 %4</translation>
    </message>
    <message>
        <source>several columns are called %1; say whose is meant</source>
        <translation>有多列名为 %1；请指明是哪一列</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>由用户选择</translation>
    </message>
    <message>
        <source>Karate club</source>
        <translation>空手道俱乐部</translation>
    </message>
    <message>
        <source>Zachary&apos;s 34 club members. Click one and watch the heat spread.</source>
        <translation>Zachary 的 34 名俱乐部成员。单击其中一位，观察热量扩散。</translation>
    </message>
    <message>
        <source>Planted motifs</source>
        <translation>植入模体</translation>
    </message>
    <message>
        <source>Trees that hide a house or a ring. Find the nodes that give them away.</source>
        <translation>藏有房形或环形结构的树。找出暴露它们的节点。</translation>
    </message>
    <message>
        <source>Network models</source>
        <translation>网络模型</translation>
    </message>
    <message>
        <source>Communities, hubs, small worlds and chance, all of one size and density.</source>
        <translation>社区、枢纽、小世界与随机网络，规模和密度均相同。</translation>
    </message>
    <message>
        <source>Regular graphs</source>
        <translation>正则图</translation>
    </message>
    <message>
        <source>Every node has six neighbours. Predict the number of triangles.</source>
        <translation>每个节点都有六个邻居。预测三角形的数量。</translation>
    </message>
    <message>
        <source>a sample has from 1 to %1 graphs, not %2</source>
        <translation>示例的图数须为 1 至 %1，而不是 %2</translation>
    </message>
    <message>
        <source>there is no sample %1, only %2</source>
        <translation>没有示例 %1，只有 %2</translation>
    </message>
    <message>
        <source>Inputs: the structure and the edges&apos; weights.</source>
        <translation>输入：结构和边权重。</translation>
    </message>
    <message>
        <source>Inputs: the structure alone.</source>
        <translation>输入：仅结构。</translation>
    </message>
    <message>
        <source>Inputs: the structure, the edges&apos; weights and the node columns %1.</source>
        <translation>输入：结构、边权重和节点列 %1。</translation>
    </message>
    <message>
        <source>Inputs: the structure and the node columns %1.</source>
        <translation>输入：结构和节点列 %1。</translation>
    </message>
    <message>
        <source>Node columns left out: %1 (%2).</source>
        <translation>略去的节点列：%1（%2）。</translation>
    </message>
    <message>
        <source>Edge columns left out: %1 (%2).</source>
        <translation>略去的边列：%1（%2）。</translation>
    </message>
    <message>
        <source>Bounding eccentricity</source>
        <translation>正在计算离心率的界</translation>
    </message>
    <message>
        <source>column %1 holds %2 different texts such as %3, which look like amounts; write plain numbers, or say that they are classes</source>
        <translation>列 %1 含有 %2 种不同的文本（如 %3），看起来像数量；请写成纯数字，或指明它们是类别</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 必须是整数</translation>
    </message>
    <message>
        <source>%1 has no setting %2</source>
        <translation>%1 没有设置 %2</translation>
    </message>
    <message>
        <source>%1 has no setting %2, only %3</source>
        <translation>%1 没有设置 %2，只有 %3</translation>
    </message>
    <message>
        <source>Finding look-alikes</source>
        <translation>正在查找疑似同构图</translation>
    </message>
    <message>
        <source>Counting components</source>
        <translation>正在统计连通分量</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>every channel is switched off</source>
        <translation>所有通道均已关闭</translation>
    </message>
    <message>
        <source>%1; mend it, or take it as a gap</source>
        <translation>%1；请修正，或将其视为缺失</translation>
    </message>
    <message>
        <source>%1; mend it, take it as a gap, or take every value as a class</source>
        <translation>%1；请修正、将其视为缺失，或将每个值视为一个类别</translation>
    </message>
    <message>
        <source>in column %1, %2 could be a class like the others, or stand for no value; say which</source>
        <translation>在列 %1 中，%2 可能是一个普通类别，也可能表示缺失；请指明</translation>
    </message>
    <message>
        <source>in column %1, the spellings %2 could be one class or several; say which</source>
        <translation>在列 %1 中，写法 %2 可能是同一类别，也可能是多个类别；请指明</translation>
    </message>
    <message>
        <source>column %1 holds %2 different whole numbers from %3 to %4, which could be classes or amounts; say which</source>
        <translation>列 %1 含有从 %3 到 %4 的 %2 个不同整数，可能是类别，也可能是数量；请指明</translation>
    </message>
    <message>
        <source>a negative or non-finite weight has no heat kernel. Ignore the weights, drop those edges or take absolute values</source>
        <translation>权重为负或非有限值时没有热核。请忽略权重、丢弃这些边或取绝对值</translation>
    </message>
    <message>
        <source>%1; mend it, or ignore the weights</source>
        <translation>%1；请修正，或忽略权重</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short (%1)</source>
        <translation>压缩包已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB or %2 files, the limit for an archive of its size; unpack it first</source>
        <translation>解压后超过 %1 MiB 或 %2 个文件，超出此大小的压缩包的上限；请先解压</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>the server has no collection of this name; letter case counts</source>
        <translation>服务器上没有此名称的图集；名称区分大小写</translation>
    </message>
    <message>
        <source>the download failed (%1)</source>
        <translation>下载失败（%1）</translation>
    </message>
    <message>
        <source>188 molecules, by mutagenic effect</source>
        <translation>188 个分子，按致突变性分类</translation>
    </message>
    <message>
        <source>4,337 molecules, by mutagenic effect</source>
        <translation>4,337 个分子，按致突变性分类</translation>
    </message>
    <message>
        <source>4,110 molecules, by activity against a cancer</source>
        <translation>4,110 个分子，按抗癌活性分类</translation>
    </message>
    <message>
        <source>2,000 molecules, by activity against HIV</source>
        <translation>2,000 个分子，按抗 HIV 活性分类</translation>
    </message>
    <message>
        <source>467 enzyme inhibitors, with coordinates</source>
        <translation>467 个酶抑制剂，带坐标</translation>
    </message>
    <message>
        <source>1,113 proteins: enzymes or not</source>
        <translation>1,113 个蛋白质：是否为酶</translation>
    </message>
    <message>
        <source>600 enzymes of six classes</source>
        <translation>600 个酶，分六类</translation>
    </message>
    <message>
        <source>1,178 large proteins: enzymes or not</source>
        <translation>1,178 个大型蛋白质：是否为酶</translation>
    </message>
    <message>
        <source>1,000 actors&apos; networks of two genres</source>
        <translation>1,000 个演员网络，分两种电影类型</translation>
    </message>
    <message>
        <source>1,500 actors&apos; networks of three genres</source>
        <translation>1,500 个演员网络，分三种电影类型</translation>
    </message>
    <message>
        <source>5,000 dense networks of co-authors</source>
        <translation>5,000 个稠密的合著者网络</translation>
    </message>
    <message>
        <source>2,000 large discussion threads</source>
        <translation>2,000 个大型讨论帖</translation>
    </message>
    <message>
        <source>2,250 distorted drawings of letters</source>
        <translation>2,250 个变形的字母图形</translation>
    </message>
    <message>
        <source>%1 is not the name of a collection</source>
        <translation>%1 不是图集的名称</translation>
    </message>
    <message>
        <source>a collection may have at most %1 graphs</source>
        <translation>一个图集最多可有 %1 个图</translation>
    </message>
    <message>
        <source>node %1 is listed twice</source>
        <translation>节点 %1 列出了两次</translation>
    </message>
    <message>
        <source>an edge names node %1, which is not among the graph&apos;s nodes</source>
        <translation>某条边引用了节点 %1，但图中没有该节点</translation>
    </message>
    <message>
        <source>it claims %1 nodes, more than a file of this size could describe</source>
        <translation>声明了 %1 个节点，超出此大小的文件所能描述的数量</translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes</source>
        <translation>一个图集最多可有 %1 个节点</translation>
    </message>
    <message>
        <source>a collection may have at most %1 edges</source>
        <translation>一个图集最多可有 %1 条边</translation>
    </message>
    <message>
        <source>Edges without a weight, given 1: %1.</source>
        <translation>没有权重、已设为 1 的边：%1。</translation>
    </message>
    <message>
        <source>The edges&apos; %1 is taken as their weight.</source>
        <translation>已将边的 %1 用作权重。</translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation>其中没有图</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>没有格式 %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>大小超过 %1 MiB</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>it is not an archive</source>
        <translation>这不是压缩包</translation>
    </message>
    <message>
        <source>expected a file</source>
        <translation>应为文件</translation>
    </message>
    <message>
        <source>its subgraphs imply more than %1 edges</source>
        <translation>其子图隐含的边超过 %1 条</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>this is not valid DOT: %1</source>
        <translation>这不是有效的 DOT：%1</translation>
    </message>
    <message>
        <source>there is no column %1 to take graph ids from</source>
        <translation>没有可从中读取图 ID 的列 %1</translation>
    </message>
    <message>
        <source>it lists no edges</source>
        <translation>未列出任何边</translation>
    </message>
    <message>
        <source>expected an edge, as two nodes, but found %1</source>
        <translation>应为由两个节点构成的边，实为 %1</translation>
    </message>
    <message>
        <source>this is a table of labels, with no source and target of edges</source>
        <translation>这是标签表，没有边的起点和终点</translation>
    </message>
    <message>
        <source>expected two columns for the ends of the edges</source>
        <translation>应有两列表示边的两端</translation>
    </message>
    <message>
        <source>The first row is taken as a header, with edges from %1 to %2.</source>
        <translation>已将首行视为表头，边从 %1 指向 %2。</translation>
    </message>
    <message>
        <source>The first row is taken as an edge, not as a header.</source>
        <translation>已将首行视为一条边，而非表头。</translation>
    </message>
    <message>
        <source>Lines above the table, skipped as titles: %1.</source>
        <translation>表格上方作为标题跳过的行：%1。</translation>
    </message>
    <message>
        <source>only this row has no numbers for its nodes; remove it if it holds units or totals</source>
        <translation>只有这一行的节点不是数字；如果它是单位或合计，请将其删除</translation>
    </message>
    <message>
        <source>an end of this edge is missing</source>
        <translation>此边缺少一个端点</translation>
    </message>
    <message>
        <source>the node %1 looks like a formatted number, while others are plain; write all ids as plain digits</source>
        <translation>节点 %1 像是带格式的数字，而其他节点不是；请将所有 ID 写成纯数字</translation>
    </message>
    <message>
        <source>the graph id is missing</source>
        <translation>缺少图 ID</translation>
    </message>
    <message>
        <source>The graph changes in time; every node and edge is kept, with its last values.</source>
        <translation>此图随时间变化；已保留所有节点和边，并取其最后的值。</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>there is more than the %1 graphs that the first line claims</source>
        <translation>内容多于首行声明的 %1 个图</translation>
    </message>
    <message>
        <source>%1 has characters that graph6 and sparse6 do not use</source>
        <translation>%1 含有 graph6 和 sparse6 不使用的字符</translation>
    </message>
    <message>
        <source>the line&apos;s length does not fit a graph of %1 nodes</source>
        <translation>此行的长度与 %1 个节点的图不符</translation>
    </message>
    <message>
        <source>Hyperedges are left out.</source>
        <translation>已略去超边。</translation>
    </message>
    <message>
        <source>a GML file must hold one graph</source>
        <translation>GML 文件必须恰好包含一个图</translation>
    </message>
    <message>
        <source>this row names %1 columns, and the matrix has %2</source>
        <translation>此行给出 %1 个列名，而矩阵有 %2 列</translation>
    </message>
    <message>
        <source>this row is called %1, but the column in its place %2</source>
        <translation>此行名为 %1，但对应的列名为 %2</translation>
    </message>
    <message>
        <source>expected the banner %1</source>
        <translation>应为文件头 %1</translation>
    </message>
    <message>
        <source>the file ends before the matrix&apos;s size</source>
        <translation>文件在给出矩阵大小之前就已结束</translation>
    </message>
    <message>
        <source>a graph&apos;s matrix must be square, and this is %1 × %2</source>
        <translation>图的矩阵必须是方阵，而此矩阵为 %1 × %2</translation>
    </message>
    <message>
        <source>it claims %1 entries, more than the file could hold</source>
        <translation>声明了 %1 个条目，超出文件所能容纳的数量</translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 entries</source>
        <translation>文件应有 %2 个条目，但在 %1 个之后就已结束</translation>
    </message>
    <message>
        <source>there are more than the %1 entries that the header claims</source>
        <translation>条目多于文件头声明的 %1 个</translation>
    </message>
    <message>
        <source>a branch is never closed</source>
        <translation>有支链未闭合</translation>
    </message>
    <message>
        <source>a ring is never closed</source>
        <translation>有环未闭合</translation>
    </message>
    <message>
        <source>it ends in a bond</source>
        <translation>以化学键结尾</translation>
    </message>
    <message>
        <source>%1 is not valid SMILES: %2</source>
        <translation>%1 不是有效的 SMILES：%2</translation>
    </message>
    <message>
        <source>character %1 is out of place</source>
        <translation>第 %1 个字符不应出现在此处</translation>
    </message>
    <message>
        <source>Hydrogen atoms are left out.</source>
        <translation>已略去氢原子。</translation>
    </message>
    <message>
        <source>The nested attribute %1 is left out.</source>
        <translation>已略去嵌套属性 %1。</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>这不是 NumPy 数组</translation>
    </message>
    <message>
        <source>it must hold booleans, integers, or floats of 32 or 64 bits</source>
        <translation>元素必须是布尔值、整数，或 32 位或 64 位浮点数</translation>
    </message>
    <message>
        <source>its shape (%1) is empty, or more than the file holds; is it cut short?</source>
        <translation>其形状 (%1) 为空或超出文件内容；文件是否不完整？</translation>
    </message>
    <message>
        <source>expected an array of shape (n, n) or (graphs, n, n), or integers of shape (edges, 2) or (2, edges)</source>
        <translation>应为形状为 (n, n) 或 (图数, n, n) 的数组，或形状为 (边数, 2) 或 (2, 边数) 的整数数组</translation>
    </message>
    <message>
        <source>expected a molfile&apos;s line of counts</source>
        <translation>应为 molfile 的计数行</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, but found %3</source>
        <translation>应为 %1 至 %2 的整数，实为 %3</translation>
    </message>
    <message>
        <source>expected an atom&apos;s coordinates and element</source>
        <translation>应为原子的坐标和元素</translation>
    </message>
    <message>
        <source>this bond names an atom that is not listed</source>
        <translation>此化学键引用了未列出的原子</translation>
    </message>
    <message>
        <source>this row has no SMILES</source>
        <translation>此行没有 SMILES</translation>
    </message>
    <message>
        <source>this line ends too early</source>
        <translation>此行过早结束</translation>
    </message>
    <message>
        <source>this is not well-formed XML, or is cut short (%1)</source>
        <translation>XML 格式不正确或不完整（%1）</translation>
    </message>
    <message>
        <source>expected the element &lt;%1&gt;, but found %2</source>
        <translation>应为元素 &lt;%1&gt;，实为 %2</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; has no %2</source>
        <translation>此 &lt;%1&gt; 缺少 %2</translation>
    </message>
    <message>
        <source>no graphs were found here; docs/formats.md lists what Heatprint reads</source>
        <translation>此处未找到图；docs/formats.md 列出了 Heatprint 可读取的格式</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Files skipped as not graphs: %1.</source>
        <translation>因不是图而跳过的文件：%1。</translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation>某个对象的成员超过 %1 个</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>这不是有效的 JSON</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>某个数值过大</translation>
    </message>
    <message>
        <source>it has format version %1, and this Heatprint reads up to version %2; please update</source>
        <translation>其格式版本为 %1，而此 Heatprint 最高支持版本 %2；请更新</translation>
    </message>
    <message>
        <source>%1 has the wrong kind of value</source>
        <translation>%1 的值类型有误</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>there is no setting %1, only %2</source>
        <translation>没有设置项 %1，只有 %2</translation>
    </message>
    <message>
        <source>expected an object in braces</source>
        <translation>应为花括号括起的对象</translation>
    </message>
    <message>
        <source>expected two numbers</source>
        <translation>应为两个数值</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>the file lists no graphs</source>
        <translation>文件未列出任何图</translation>
    </message>
    <message>
        <source>graph %1 is listed twice</source>
        <translation>图 %1 列出了两次</translation>
    </message>
    <message>
        <source>an edge of graph %1 has %2 ends, not 2</source>
        <translation>图 %1 的某条边有 %2 个端点，而不是 2 个</translation>
    </message>
    <message>
        <source>node id %1 is not a whole number</source>
        <translation>节点 ID %1 不是整数</translation>
    </message>
    <message>
        <source>several tables could hold its labels (%1); open the right one</source>
        <translation>有多个表可能包含其标签（%1）；请打开正确的那个</translation>
    </message>
    <message>
        <source>No table of targets lies beside the graphs, so they have no labels.</source>
        <translation>图文件旁没有目标表，因此这些图没有标签。</translation>
    </message>
    <message>
        <source>there is no graph with the id %1</source>
        <translation>没有 ID 为 %1 的图</translation>
    </message>
    <message>
        <source>several graphs are called %1</source>
        <translation>有多个图名为 %1</translation>
    </message>
    <message>
        <source>graph %1 already has a row, on line %2</source>
        <translation>图 %1 已有对应的行，位于第 %2 行</translation>
    </message>
    <message>
        <source>the table ends with rows for %1 of %2 graphs, and none for graph %3; give a graph without a label a row with an empty cell</source>
        <translation>表格只包含 %2 个图中 %1 个的行，缺少图 %3 的行；没有标签的图也需占一行，单元格留空即可</translation>
    </message>
    <message>
        <source>Graphs without a row in the table of labels, such as %1: %2.</source>
        <translation>在标签表中没有对应行的图（如 %1）：%2。</translation>
    </message>
    <message>
        <source>Rows of the table of labels that name no graph: %1.</source>
        <translation>标签表中不对应任何图的行：%1。</translation>
    </message>
    <message>
        <source>expected a column of graph ids and a column of labels</source>
        <translation>应有一列图 ID 和一列标签</translation>
    </message>
    <message>
        <source>it lists %1 graphs, but %2 lists %3</source>
        <translation>列出了 %1 个图，但 %2 列出了 %3 个</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>this file of the collection is missing</source>
        <translation>缺少图集的这个文件</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>数量不能为负</translation>
    </message>
    <message>
        <source>this edge names a node that graph %1, with %2 nodes, does not have</source>
        <translation>此边引用了图 %1（共 %2 个节点）中不存在的节点</translation>
    </message>
    <message>
        <source>there are more lines than the %1 %2</source>
        <translation>行数多于%2的数量（%1）</translation>
    </message>
    <message>
        <source>the file ends after %1 entries, but there are %2 %3</source>
        <translation>文件在 %1 个条目之后就已结束，但%3的数量为 %2</translation>
    </message>
    <message>
        <source>it holds several collections (%1); open one of them</source>
        <translation>其中包含多个图集（%1）；请打开其中一个</translation>
    </message>
    <message>
        <source>In column %1, labels that differ only in letter case are taken as one.</source>
        <translation>列 %1 中仅大小写不同的标签已视为同一个。</translation>
    </message>
    <message>
        <source>Nodes %1 and %2 differ only in letter case, and are kept apart.</source>
        <translation>节点 %1 和 %2 仅大小写不同，仍视为不同节点。</translation>
    </message>
    <message>
        <source>Graphs without nodes, whose fingerprints are zero: %1.</source>
        <translation>没有节点、指纹为零的图：%1。</translation>
    </message>
    <message>
        <source>Graphs without edges: %1.</source>
        <translation>没有边的图：%1。</translation>
    </message>
    <message>
        <source>Every pair of nodes is joined. A threshold, a density or the top k edges would bring out structure.</source>
        <translation>每对节点都相连。按阈值、密度或前 k 条边筛选可显现结构。</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>此行有 %1 个单元格，但首行有 %2 个</translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not train, validation or test</source>
        <translation>列 %1 含有 %2，它不是 train、validation 或 test</translation>
    </message>
    <message>
        <source>column %1 names more than %2 folds</source>
        <translation>列 %1 指定的折超过 %2 个</translation>
    </message>
    <message>
        <source>it holds several splits; name the folder of one</source>
        <translation>其中包含多个划分；请指定其中一个的文件夹</translation>
    </message>
    <message>
        <source>%1 is not the number of a graph</source>
        <translation>%1 不是图的序号</translation>
    </message>
    <message>
        <source>a split needs graphs to train on and graphs to test</source>
        <translation>划分中必须既有训练图，也有测试图</translation>
    </message>
    <message>
        <source>graph %1 is out of range: the collection has graphs 0 to %2</source>
        <translation>图 %1 超出范围：图集中图的序号为 0 至 %2</translation>
    </message>
    <message>
        <source>graph %1 is listed twice in one split</source>
        <translation>图 %1 在同一划分中列出了两次</translation>
    </message>
    <message>
        <source>%1 is no column, file or folder with a split</source>
        <translation>%1 不是含有划分的列、文件或文件夹</translation>
    </message>
    <message>
        <source>it has too many attributes that are nearly always empty</source>
        <translation>几乎总为空的属性过多</translation>
    </message>
    <message>
        <source>there are more than %1 different attributes</source>
        <translation>不同的属性超过 %1 种</translation>
    </message>
    <message>
        <source>%1 is not a number, as the rest of column %2 is</source>
        <translation>%1 不是数值，而列 %2 的其余内容都是数值</translation>
    </message>
    <message>
        <source>in column %1 it is unclear whether commas mark fractions or thousands; write decimal points and no commas</source>
        <translation>无法确定列 %1 中的逗号是小数点还是千位分隔符；请用点表示小数，不要使用逗号</translation>
    </message>
    <message>
        <source>expected one whole number, but found %1</source>
        <translation>应为一个整数，实为 %1</translation>
    </message>
    <message>
        <source>expected two node ids, but found %1</source>
        <translation>应为两个节点 ID，实为 %1</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>this line has %1 values, but the first has %2</source>
        <translation>此行有 %1 个值，但首行有 %2 个</translation>
    </message>
    <message>
        <source>edge lines</source>
        <translation>边记录</translation>
    </message>
    <message>
        <source>graph id %1 is out of range: graphs count 1, 2, 3 and so on</source>
        <translation>图 ID %1 超出范围：图应按 1、2、3 依次编号</translation>
    </message>
    <message>
        <source>the file lists no nodes</source>
        <translation>文件未列出任何节点</translation>
    </message>
    <message>
        <source>node %1 is out of range: the graph indicator lists nodes 1 to %2</source>
        <translation>节点 %1 超出范围：图指示文件列出的节点为 1 至 %2</translation>
    </message>
    <message>
        <source>this edge joins node %1 of graph %2 to node %3 of graph %4</source>
        <translation>此边连接了图 %2 的节点 %1 与图 %4 的节点 %3</translation>
    </message>
    <message>
        <source>the file seems cut short: it ends in the middle of a graph whose edges, unlike all before, are not listed in both directions</source>
        <translation>文件似乎不完整：它在某个图的中途结束，且与之前所有图不同，该图的边没有双向列出</translation>
    </message>
    <message>
        <source>The %1 node attributes are drawn as coordinates.</source>
        <translation>已将 %1 个节点属性用作绘图坐标。</translation>
    </message>
    <message>
        <source>Edges kept as the heaviest: %1 of %2.</source>
        <translation>作为权重最大者保留的边：%1 条，共 %2 条。</translation>
    </message>
    <message>
        <source>Negative weights set to zero: %1.</source>
        <translation>已置零的负权重：%1。</translation>
    </message>
    <message>
        <source>Negative weights made positive: %1.</source>
        <translation>已取正的负权重：%1。</translation>
    </message>
    <message>
        <source>Non-finite weights set to zero: %1.</source>
        <translation>已置零的非有限权重：%1。</translation>
    </message>
    <message>
        <source>a threshold must not be negative, a density lies between 0 and 1, and top k is at least 1</source>
        <translation>阈值不能为负，密度须介于 0 与 1 之间，前 k 条边的 k 至少为 1</translation>
    </message>
    <message>
        <source>its edges have no weights to choose the heaviest by</source>
        <translation>其边没有权重，无法选出权重最大的边</translation>
    </message>
    <message>
        <source>cannot read the file (%1)</source>
        <translation>无法读取文件（%1）</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>正在解释</translation>
    </message>
    <message>
        <source>the model is damaged or cut short</source>
        <translation>模型已损坏或不完整</translation>
    </message>
    <message>
        <source>it is not a Heatprint model</source>
        <translation>这不是 Heatprint 模型</translation>
    </message>
    <message>
        <source>the training module could not be loaded (%1)</source>
        <translation>无法加载训练模块（%1）</translation>
    </message>
    <message>
        <source>no CUDA device can be used: it takes an NVIDIA driver and the CUDA build of LibTorch</source>
        <translation>没有可用的 CUDA 设备：需要 NVIDIA 驱动程序和 CUDA 版 LibTorch</translation>
    </message>
    <message>
        <source>the model knows none of the node labels in %1 (%2)</source>
        <translation>模型无法识别 %1 中的任何节点标签（%2）</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>The model has no signal for these labels of %1, which count as none of the others: %2.</source>
        <translation>模型没有与 %1 的以下标签对应的信号，它们不计为任何已知标签：%2。</translation>
    </message>
    <message>
        <source>Nodes without a value of %1, taken as the training mean or as no label: %2.</source>
        <translation>缺少 %1 值、按训练均值或无标签处理的节点：%2。</translation>
    </message>
    <message>
        <source>The model was trained with edge weights, and these graphs have none.</source>
        <translation>模型训练时使用了边权重，而这些图没有边权重。</translation>
    </message>
    <message>
        <source>The model was trained without edge weights, and these graphs have some.</source>
        <translation>模型训练时未使用边权重，而这些图带有边权重。</translation>
    </message>
    <message>
        <source>%1 bins of %2 points would need more than %3 weights; use fewer</source>
        <translation>%1 个分箱 × %2 个采样点所需的权重超过 %3 个；请减少数量</translation>
    </message>
    <message>
        <source>the model&apos;s weights %1 do not fit its recipe</source>
        <translation>模型的权重 %1 与其配方不符</translation>
    </message>
    <message>
        <source>the GPU ran out of memory; try a smaller batch, fewer bins or points, or the CPU</source>
        <translation>GPU 显存不足；请减小批量、减少分箱或采样点，或改用 CPU</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>LibTorch 出错：%1</translation>
    </message>
    <message>
        <source>the graphs have changed</source>
        <translation>图已更改</translation>
    </message>
    <message>
        <source>these columns have changed or gone: %1</source>
        <translation>以下列已更改或缺失：%1</translation>
    </message>
    <message>
        <source>it is not a Heatprint project, or it is cut short</source>
        <translation>这不是 Heatprint 项目，或文件不完整</translation>
    </message>
    <message>
        <source>it names no data</source>
        <translation>未指定任何数据</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>项目已损坏</translation>
    </message>
    <message>
        <source>No histogram: %1. The Map and Train pages can use it.</source>
        <translation>没有直方图：%1。可在“分布图”和“训练”页面中使用。</translation>
    </message>
    <message>
        <source>a run in it is damaged</source>
        <translation>其中的某次运行已损坏</translation>
    </message>
    <message>
        <source>a grid may have at most %1 combinations</source>
        <translation>网格最多可有 %1 种组合</translation>
    </message>
    <message>
        <source>%1 %2 bins of width %3</source>
        <translation>%1 个宽度为 %3 的 %2 分箱</translation>
    </message>
    <message>
        <source>rectangular</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>silverman</source>
        <translation>Silverman</translation>
    </message>
    <message>
        <source>%1, rate %2</source>
        <translation>%1，学习率 %2</translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, not at %4</source>
        <translation>%1 必须介于 %2 与 %3 之间，不能为 %4</translation>
    </message>
    <message>
        <source>a range must run from a smaller number to a larger one</source>
        <translation>范围必须从较小值到较大值</translation>
    </message>
    <message>
        <source>rectangular bins have no gradient, so they cannot be learnable</source>
        <translation>矩形分箱没有梯度，因此不可学习</translation>
    </message>
    <message>
        <source>there is no method %1; a method is one of %2, alone or followed by one of %3, or one of %4</source>
        <translation>没有方法 %1；方法须为 %2 之一（单独使用或后接 %3 之一），或为 %4 之一</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>the exact spectrum is for components of up to %1 nodes, and one has %2; choose auto</source>
        <translation>精确谱仅适用于不超过 %1 个节点的连通分量，而有一个含 %2 个节点；请选择 auto（自动）</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>正在扩散热量</translation>
    </message>
    <message>
        <source>Refining the estimate</source>
        <translation>正在细化估计</translation>
    </message>
    <message>
        <source>the eigensolver did not converge</source>
        <translation>特征值求解器未收敛</translation>
    </message>
    <message>
        <source>Finding eigenvalues</source>
        <translation>正在求特征值</translation>
    </message>
    <message>
        <source>the eigensolver did not converge in %1 rounds</source>
        <translation>特征值求解器在 %1 轮内未收敛</translation>
    </message>
    <message>
        <source>eigenvalues are found for components of up to %1 nodes, and one has %2</source>
        <translation>仅能对不超过 %1 个节点的连通分量求特征值，而有一个含 %2 个节点</translation>
    </message>
    <message>
        <source>Estimating the trace</source>
        <translation>正在估计迹</translation>
    </message>
    <message>
        <source>error bound</source>
        <translation>误差界</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>标准误差</translation>
    </message>
    <message>
        <source>Taylor&apos;s series, which holds only for small t</source>
        <translation>泰勒级数，仅在 t 较小时成立</translation>
    </message>
    <message>
        <source>interpolated between the ends of the spectrum</source>
        <translation>在谱的两端之间插值</translation>
    </message>
    <message>
        <source>estimated from random probes</source>
        <translation>由随机探测向量估计</translation>
    </message>
    <message>
        <source>it has changed since the benchmark wrote it; rename it, or choose another folder</source>
        <translation>它在基准测试写入后已被修改；请将其改名，或另选文件夹</translation>
    </message>
    <message>
        <source>no benchmark wrote this file; rename it, or choose another folder</source>
        <translation>此文件不是基准测试写入的；请将其改名，或另选文件夹</translation>
    </message>
    <message>
        <source>another benchmark is at work in this folder; wait for it, or choose another</source>
        <translation>另一个基准测试正在使用此文件夹；请等待，或另选文件夹</translation>
    </message>
    <message>
        <source>it is not a Heatprint model, or it is damaged</source>
        <translation>它不是 Heatprint 模型，或已损坏</translation>
    </message>
    <message>
        <source>column %1 is an input, but no node column</source>
        <translation>列 %1 是输入，但不是节点列</translation>
    </message>
    <message>
        <source>a schema needs its import options and its columns</source>
        <translation>数据模式需要导入选项和各列</translation>
    </message>
    <message>
        <source>column %1 is listed twice</source>
        <translation>列 %1 出现了两次</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fitting support vector machines</source>
        <translation>正在拟合支持向量机</translation>
    </message>
    <message>
        <source>there is no learner %1</source>
        <translation>没有学习器 %1</translation>
    </message>
    <message>
        <source>%1 has no histogram cells to explain; train Auto or a histogram method</source>
        <translation>%1 没有可解释的直方图单元格；请训练 Auto 或直方图方法</translation>
    </message>
    <message>
        <source>this model has no hidden layer; train Auto, a histogram method or a graph network</source>
        <translation>此模型没有隐藏层；请训练 Auto、直方图方法或图神经网络</translation>
    </message>
    <message>
        <source>%1 has no bins</source>
        <translation>%1 没有分箱</translation>
    </message>
    <message>
        <source>1-NN compares fingerprints or histograms, and does not go with %1</source>
        <translation>1-NN 比较指纹或直方图，不能与 %1 一起使用</translation>
    </message>
    <message>
        <source>%1 needs histograms with fixed bins</source>
        <translation>%1 需要分箱固定的直方图</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>the width in millimetres</source>
        <translation>宽度（毫米）</translation>
    </message>
    <message>
        <source>the height in millimetres</source>
        <translation>高度（毫米）</translation>
    </message>
    <message>
        <source>the font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>the resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many; lower the resolution, or export PDF or SVG</source>
        <translation>%1 × %2 像素过多；请降低分辨率，或导出为 PDF 或 SVG</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>components</source>
        <translation>连通分量</translation>
    </message>
    <message>
        <source>look-alikes</source>
        <translation>疑似同构</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群度</translation>
    </message>
</context>
<context>
    <name>heatprint::AboutDialog</name>
    <message>
        <source>About Heatprint</source>
        <translation>关于 Heatprint</translation>
    </message>
    <message>
        <source>Papers to cite</source>
        <translation>引用文献</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>程序库</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>看清图与图的区别，加以调整，再据此训练。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty.</source>
        <translation>本程序是自由软件，依 GNU GPL 第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
</context>
<context>
    <name>heatprint::Autosave</name>
    <message>
        <source>Autosaving</source>
        <translation>正在自动保存</translation>
    </message>
    <message>
        <source>Unsaved work is not being autosaved. %1</source>
        <translation>未保存的工作目前无法自动保存。%1</translation>
    </message>
</context>
<context>
    <name>heatprint::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>heatprint::Benchmarking</name>
    <message>
        <source>Checking the collections</source>
        <translation>正在检查图集</translation>
    </message>
    <message>
        <source>Reading results</source>
        <translation>正在读取结果</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>heatprint::BinsForm</name>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>This channel</source>
        <translation>当前通道</translation>
    </message>
    <message>
        <source>Edit the bins of every channel</source>
        <translation>编辑所有通道的分箱</translation>
    </message>
    <message>
        <source>Edit the bins of the selected channel only</source>
        <translation>仅编辑所选通道的分箱</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Rectangular: each node counts in one bin</source>
        <translation>矩形（R）：每个节点只计入一个分箱</translation>
    </message>
    <message>
        <source>Gaussian: a node also counts in the bins nearby</source>
        <translation>高斯（G）：节点也计入邻近的分箱</translation>
    </message>
    <message>
        <source>Silverman: wider, and dips below zero</source>
        <translation>Silverman（S）：更宽，且会降到零以下</translation>
    </message>
    <message>
        <source>Evenly over a range, at the components of a Gaussian mixture, or evenly over ranks</source>
        <translation>在范围内均匀放置、置于高斯混合的各分量处，或按秩均匀放置</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>The number of bins</source>
        <translation>分箱的数量</translation>
    </message>
    <message>
        <source>A bin&apos;s width, as a multiple of the spacing between bins</source>
        <translation>分箱宽度，以分箱间距的倍数表示</translation>
    </message>
    <message>
        <source>Where uniform bins begin; clear it for the automatic range</source>
        <translation>均匀分箱的起点；清空则使用自动范围</translation>
    </message>
    <message>
        <source>Where uniform bins end; clear it for the automatic range</source>
        <translation>均匀分箱的终点；清空则使用自动范围</translation>
    </message>
    <message>
        <source>Counts keep a graph&apos;s size, unit sums drop it, and logarithms temper it</source>
        <translation>计数保留图的规模信息，归一化将其去除，对数将其减弱</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Unit sum</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Same bins at every point</source>
        <translation>各采样点分箱相同</translation>
    </message>
    <message>
        <source>Fit one set of bins to a whole channel</source>
        <translation>为整个通道拟合一组分箱</translation>
    </message>
    <message>
        <source>Learn the bins in training</source>
        <translation>训练时学习分箱</translation>
    </message>
    <message>
        <source>Train the bins&apos; centres and widths with the network</source>
        <translation>将分箱的中心和宽度与网络一同训练</translation>
    </message>
    <message>
        <source>This method pools over nodes and trains without bins. Edit them to use them.</source>
        <translation>此方法对节点做池化，训练时不用分箱。编辑分箱即可启用。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Change the kernel</source>
        <translation>更改核函数</translation>
    </message>
    <message>
        <source>Change the placement</source>
        <translation>更改放置方式</translation>
    </message>
    <message>
        <source>Change the number of bins</source>
        <translation>更改分箱数</translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation>更改缩放</translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation>更改宽度</translation>
    </message>
    <message>
        <source>Change the learning of bins</source>
        <translation>更改分箱学习设置</translation>
    </message>
    <message>
        <source>Change the range</source>
        <translation>更改范围</translation>
    </message>
</context>
<context>
    <name>heatprint::Card</name>
    <message>
        <source>Export or copy this figure, or its numbers</source>
        <translation>导出或复制此图表或其数据</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>这是什么？</translation>
    </message>
</context>
<context>
    <name>heatprint::CatalogueDialog</name>
    <message>
        <source>Download a benchmark</source>
        <translation>下载基准图集</translation>
    </message>
    <message>
        <source>Well-known collections</source>
        <translation>常用图集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图数</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>The name of any collection in TUDataset</source>
        <translation>TUDataset 中任一图集的名称</translation>
    </message>
    <message>
        <source>From TUDataset (Morris et al., 2020). Pick one, or type any other of its names.</source>
        <translation>来自 TUDataset（Morris 等，2020）。请选择一个，或输入其中其他图集的名称。</translation>
    </message>
</context>
<context>
    <name>heatprint::CollectionPanel</name>
    <message>
        <source>Click classes to list only their graphs</source>
        <translation>单击类别，仅列出该类的图</translation>
    </message>
    <message>
        <source>Conditions on any column, such as: nodes &gt; 20, correct = no</source>
        <translation>可对任意列设条件（须用英文列名），例如：nodes &gt; 20, correct = no</translation>
    </message>
    <message>
        <source>Filter, such as nodes &gt; 20</source>
        <translation>筛选，如 nodes &gt; 20</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>More about look-alikes and the columns, and what the import changed</source>
        <translation>详细了解疑似同构图、各列及导入所作的更改</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>%1 listed, %2 selected</source>
        <translation>列出 %1 个，已选 %2 个</translation>
    </message>
</context>
<context>
    <name>heatprint::ColumnPlot</name>
    <message>
        <source>bins</source>
        <translation>分箱</translation>
    </message>
    <message>
        <source>learnt</source>
        <translation>学习所得</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选</translation>
    </message>
</context>
<context>
    <name>heatprint::ColumnTable</name>
    <message>
        <source>Each column&apos;s role</source>
        <translation>各列的角色</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>单列</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>略去的原因</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Name or id</source>
        <translation>名称或 ID</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Category input</source>
        <translation>类别输入</translation>
    </message>
    <message>
        <source>Number input</source>
        <translation>数值输入</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>heatprint::Commands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Ope&amp;n Folder…</source>
        <translation>打开文件夹(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Download a Benchmark…</source>
        <translation>下载基准图集(&amp;D)…</translation>
    </message>
    <message>
        <source>Generate Gr&amp;aphs…</source>
        <translation>生成图(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import Options…</source>
        <translation>导入选项(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Graphs…</source>
        <translation>导出图(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>加载配方(&amp;L)…</translation>
    </message>
    <message>
        <source>Save &amp;Recipe…</source>
        <translation>保存配方(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Train &amp;Auto</source>
        <translation>训练 Auto(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save Model…</source>
        <translation>保存模型(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
    <message>
        <source>Predict with the Selected &amp;Run</source>
        <translation>用所选运行预测(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Predict with a Saved Model…</source>
        <translation>用已保存的模型预测(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export Predictions…</source>
        <translation>导出预测(&amp;E)…</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Copy the command that repeats the selected run</source>
        <translation>复制可重现所选运行的命令</translation>
    </message>
    <message>
        <source>&amp;Save One Fold&apos;s Model…</source>
        <translation>保存某一折的模型(&amp;S)…</translation>
    </message>
    <message>
        <source>Save one fold&apos;s model…</source>
        <translation>保存某一折的模型…</translation>
    </message>
    <message>
        <source>&amp;Save Unfinished Model…</source>
        <translation>保存未完成的模型(&amp;S)…</translation>
    </message>
    <message>
        <source>Save unfinished model…</source>
        <translation>保存未完成的模型…</translation>
    </message>
    <message>
        <source>Save a final model, fitted on all labelled graphs</source>
        <translation>保存在全部有标签的图上拟合的最终模型</translation>
    </message>
    <message>
        <source>Predict with the Selected &amp;Run (%1)</source>
        <translation>用所选运行预测（%1）(&amp;R)</translation>
    </message>
    <message>
        <source>Open graphs or a project</source>
        <translation>打开图或项目</translation>
    </message>
    <message>
        <source>Open a collection&apos;s folder</source>
        <translation>打开图集文件夹</translation>
    </message>
    <message>
        <source>GraphML (*.graphml)</source>
        <translation>GraphML (*.graphml)</translation>
    </message>
    <message>
        <source>TUDataset folder (*)</source>
        <translation>TUDataset 文件夹 (*)</translation>
    </message>
    <message>
        <source>Node-link JSON (*.json)</source>
        <translation>节点-链接 JSON (*.json)</translation>
    </message>
    <message>
        <source>Table of edges (*.csv)</source>
        <translation>边表 (*.csv)</translation>
    </message>
    <message>
        <source>graph6 (*.g6)</source>
        <translation>graph6 (*.g6)</translation>
    </message>
    <message>
        <source>Export the selected graphs: %1 of %2</source>
        <translation>导出所选的图：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>selection</source>
        <translation>所选图</translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation>加载配方</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>配方 (*.json)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Save %1, which is no final model</source>
        <translation>保存%1，它并非最终模型</translation>
    </message>
    <message>
        <source>Save the final model</source>
        <translation>保存最终模型</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>模型 (*.model)</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>已复制命令。</translation>
    </message>
    <message>
        <source>Predict with a model</source>
        <translation>用模型预测</translation>
    </message>
    <message>
        <source>Export the predictions</source>
        <translation>导出预测</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>heatprint::ComparePage</name>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Finished folds are kept, and are not fitted again</source>
        <translation>已完成的折会保留，不会重新训练</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>As LaTeX, Markdown or CSV, or as a folder that heatprint-cli can go on with</source>
        <translation>导出为 LaTeX、Markdown、CSV，或可由 heatprint-cli 继续运行的文件夹</translation>
    </message>
    <message>
        <source>Each method runs in a process of its own, so its time includes all preparation, and its memory the libraries that it loads.</source>
        <translation>每种方法在独立进程中运行，因此时间包含全部准备工作，内存包含所加载的库。</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>打开结果…</translation>
    </message>
    <message>
        <source>A folder from heatprint-cli benchmark or study</source>
        <translation>heatprint-cli benchmark 或 study 生成的文件夹</translation>
    </message>
    <message>
        <source>Open a benchmark&apos;s folder</source>
        <translation>打开基准测试文件夹</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Benchmark folder (*)</source>
        <translation>基准测试文件夹 (*)</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>%1 did not finish: %2.</source>
        <translation>%1 未完成：%2。</translation>
    </message>
    <message>
        <source>Running: %1 of %2 folds</source>
        <translation>运行中：%1 / %2 折</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 folds</source>
        <translation>未完成：%1 / %2 折</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Tick collections and methods on the left, and press Compare.</source>
        <translation>在左侧勾选图集和方法，然后点击“比较”。</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按规模</translation>
    </message>
    <message>
        <source>A method appears here once it has finished.</source>
        <translation>方法完成后会显示在这里。</translation>
    </message>
</context>
<context>
    <name>heatprint::Comparison</name>
    <message>
        <source>Comparing graphs</source>
        <translation>正在比较图</translation>
    </message>
</context>
<context>
    <name>heatprint::ContactSheet</name>
    <message>
        <source>%1; bins run up, points across</source>
        <translation>%1；纵向为分箱，横向为采样点</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
</context>
<context>
    <name>heatprint::CurrentGraph</name>
    <message>
        <source>Laying out</source>
        <translation>正在布局</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>正在扩散热量</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>正在计算迹</translation>
    </message>
    <message>
        <source>Tracing classes</source>
        <translation>正在计算各类别的迹</translation>
    </message>
</context>
<context>
    <name>heatprint::Document</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>正在分组</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>正在汇总</translation>
    </message>
</context>
<context>
    <name>heatprint::ExplainPage</name>
    <message>
        <source>The class that the evidence is for</source>
        <translation>证据所针对的类别</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>当前图</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>整个类别</translation>
    </message>
    <message>
        <source>The cells behind this graph&apos;s prediction</source>
        <translation>决定此图预测结果的单元格</translation>
    </message>
    <message>
        <source>The mean over graphs of the class, without those set aside. If the model has learnt from those, they are then no fair test.</source>
        <translation>该类别各图的均值，不含预留的图。如果模型曾从预留的图中学习，此后它们就不再是公平的测试。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>正在解释</translation>
    </message>
    <message>
        <source>Red cells and nodes speak for the class, and blue ones against it. A cell&apos;s evidence is shared among the nodes that it counts.</source>
        <translation>红色的单元格和节点支持该类别，蓝色的则反对。单元格的证据由计入其中的节点分摊。</translation>
    </message>
    <message>
        <source>Channels, by their share of the evidence</source>
        <translation>通道，按证据占比排序</translation>
    </message>
    <message>
        <source>Press Train or Train Auto, or apply a saved model from the Model menu, to see what drives its predictions.</source>
        <translation>点击“训练”或“训练 Auto”，或从“模型”菜单应用已保存的模型，即可查看其预测依据。</translation>
    </message>
    <message>
        <source>For the predicted class</source>
        <translation>针对预测的类别</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>针对 %1</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>正在解释…</translation>
    </message>
    <message>
        <source>%1, with probability %2</source>
        <translation>%1，概率 %2</translation>
    </message>
    <message>
        <source>Predicted %1: %2 (model %3)</source>
        <translation>%1 的预测：%2（模型 %3）</translation>
    </message>
    <message>
        <source>evidence against and for %1</source>
        <translation>反对与支持 %1 的证据</translation>
    </message>
    <message>
        <source>contribution to %1</source>
        <translation>对 %1 的贡献</translation>
    </message>
    <message>
        <source>Nodes of graph %1</source>
        <translation>图 %1 的节点</translation>
    </message>
    <message>
        <source>Graph %1, as the model reads it</source>
        <translation>图 %1（按模型的读取方式）</translation>
    </message>
    <message>
        <source>evidence against and for</source>
        <translation>反对与支持的证据</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Cells of %1</source>
        <translation>%1 的单元格</translation>
    </message>
</context>
<context>
    <name>heatprint::Exploration</name>
    <message>
        <source>Fingerprints</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation>正在比较类别</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>正在求均值</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>正在运行探针</translation>
    </message>
</context>
<context>
    <name>heatprint::FigureDialog</name>
    <message>
        <source>Tick the panels, and drag them into order</source>
        <translation>勾选面板，并拖动排序</translation>
    </message>
    <message>
        <source>Letter each scale or class</source>
        <translation>为各尺度或类别标字母</translation>
    </message>
    <message>
        <source>Make a lettered panel of each part of a view</source>
        <translation>将视图的每个部分作为带字母编号的面板</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The number of frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>已保留：%1</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>&amp;Frames…</source>
        <translation>帧(&amp;F)…</translation>
    </message>
    <message>
        <source>Save a sweep of the scale as numbered files</source>
        <translation>将尺度扫描保存为带编号的文件</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as PDF, SVG or PNG</source>
        <translation>保存为 PDF、SVG 或 PNG</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Numbers…</source>
        <translation>数据(&amp;N)…</translation>
    </message>
    <message>
        <source>Save the numbers behind each panel as CSV</source>
        <translation>将各面板的数据保存为 CSV</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard</source>
        <translation>将图表复制到剪贴板</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>Copy the command that draws this figure</source>
        <translation>复制绘制此图表的命令</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>保留备用(&amp;K)</translation>
    </message>
    <message>
        <source>Keep these panels as they are, to set them beside later ones</source>
        <translation>按原样保留这些面板，以便与之后的面板并排</translation>
    </message>
    <message>
        <source>Tick a panel.</source>
        <translation>请勾选一个面板。</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at %3% of that size.</source>
        <translation>%1 × %2 mm，按该尺寸的 %3% 显示。</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at that size.</source>
        <translation>%1 × %2 mm，按该尺寸显示。</translation>
    </message>
    <message>
        <source>The text is %1 pt, so that all labels fit.</source>
        <translation>为容纳所有标签，字号设为 %1 pt。</translation>
    </message>
</context>
<context>
    <name>heatprint::FigureExport</name>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>导出图表(&amp;E)…</translation>
    </message>
    <message>
        <source>Export All &amp;Figures…</source>
        <translation>导出所有图表(&amp;F)…</translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation>导出所有图表</translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation>数据 (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation>导出 HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation>已复制图表。</translation>
    </message>
    <message>
        <source>This view has nothing to export yet.</source>
        <translation>此视图尚无可导出的内容。</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation>保存数据</translation>
    </message>
    <message>
        <source>Save numbered frames</source>
        <translation>保存带编号的帧</translation>
    </message>
    <message>
        <source>Kept. Change the view and export again to set the two side by side.</source>
        <translation>已保留。更改视图后再次导出，即可将两者并排。</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>已复制命令。</translation>
    </message>
</context>
<context>
    <name>heatprint::FingerprintForm</name>
    <message>
        <source>How each node is described</source>
        <translation>描述各节点的方式</translation>
    </message>
    <message>
        <source>The first time or frequency</source>
        <translation>起始时间或频率</translation>
    </message>
    <message>
        <source>The last time or frequency</source>
        <translation>终止时间或频率</translation>
    </message>
    <message>
        <source>How many times or frequencies are sampled</source>
        <translation>时间或频率的采样数量</translation>
    </message>
    <message>
        <source>The longest walk, or the number of wavelet scales</source>
        <translation>最长游走步数，或小波尺度数</translation>
    </message>
    <message>
        <source>The numbers at each node that the fingerprint starts from</source>
        <translation>各节点上作为指纹输入的数值</translation>
    </message>
    <message>
        <source>How the nodes&apos; values become the graph&apos;s</source>
        <translation>如何将节点的值汇总为图的值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation>泰勒</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Automatic is exact, but estimates large components. Interpolate and Taylor give only traces.</source>
        <translation>“自动”为精确计算，但对大的连通分量作估计。“插值”和“泰勒”只给出迹。</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>谱方法</translation>
    </message>
    <message>
        <source>Change the fingerprint</source>
        <translation>更改指纹</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 个</translation>
    </message>
</context>
<context>
    <name>heatprint::GeneratorDialog</name>
    <message>
        <source>Generate graphs</source>
        <translation>生成图</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>正则图</translation>
    </message>
    <message>
        <source>Erdős–Rényi</source>
        <translation>Erdős–Rényi</translation>
    </message>
    <message>
        <source>Block model</source>
        <translation>块模型</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>小世界</translation>
    </message>
    <message>
        <source>Preferential attachment</source>
        <translation>优先连接</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图数</translation>
    </message>
    <message>
        <source>Nodes in each</source>
        <translation>每图节点数</translation>
    </message>
    <message>
        <source>Mean degree</source>
        <translation>平均度</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Edges between blocks</source>
        <translation>块间边的比例</translation>
    </message>
    <message>
        <source>Edges rewired</source>
        <translation>重连边的比例</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Each graph&apos;s model is its class.</source>
        <translation>每个图的模型即其类别。</translation>
    </message>
    <message>
        <source>The target is each graph&apos;s number of triangles.</source>
        <translation>目标是每个图的三角形数量。</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphPane</name>
    <message>
        <source>Laying out…</source>
        <translation>正在布局…</translation>
    </message>
    <message>
        <source>What colours the nodes</source>
        <translation>节点的着色依据</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Lay out in three dimensions; drag to turn</source>
        <translation>三维布局；拖动可旋转</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Write each node&apos;s label or name</source>
        <translation>显示各节点的标签或名称</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Place the nodes at the file&apos;s coordinates</source>
        <translation>按文件中的坐标放置节点</translation>
    </message>
    <message>
        <source>Fit the graph (F). Drag to pan, scroll to zoom, Shift-drag to select a box.</source>
        <translation>使图适应视图（F）。拖动平移，滚轮缩放，按住 Shift 拖动框选。</translation>
    </message>
    <message>
        <source>Sweep the scale</source>
        <translation>扫描尺度</translation>
    </message>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation>尺度：短时间反映节点的邻居，长时间反映整个图</translation>
    </message>
    <message>
        <source>Fixed colours</source>
        <translation>固定颜色</translation>
    </message>
    <message>
        <source>Keep one colour range for all scales</source>
        <translation>所有尺度使用同一颜色范围</translation>
    </message>
    <message>
        <source>4 scales</source>
        <translation>4 个尺度</translation>
    </message>
    <message>
        <source>Show the graph at four scales side by side</source>
        <translation>并排显示图在四个尺度下的状态</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Subtract the classes&apos; common trace, to see at which times they differ</source>
        <translation>减去各类别共同的迹，以查看它们在哪些时间上有差异</translation>
    </message>
    <message>
        <source>Four scales</source>
        <translation>四个尺度</translation>
    </message>
    <message>
        <source>Put a unit of heat on a node and let it spread along the edges for a time t. The heat kernel says how much has then reached each node. What a node retains describes its neighbours at short times, and the whole graph at long ones. The trace is the sum of that over all nodes.</source>
        <translation>在一个节点上放置一单位热量，让它沿边扩散一段时间 t。热核给出此时到达各节点的热量。节点留存的热量在短时间内描述其邻居，在长时间内描述整个图。迹是所有节点留存热量的总和。</translation>
    </message>
    <message>
        <source>%1, at four scales</source>
        <translation>%1，四个尺度</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation>%1，图 %2</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>时间 t</translation>
    </message>
    <message>
        <source>all graphs</source>
        <translation>所有图</translation>
    </message>
    <message>
        <source>this graph</source>
        <translation>当前图</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Heat trace</source>
        <translation>热核迹</translation>
    </message>
    <message>
        <source>Wave trace</source>
        <translation>波核迹</translation>
    </message>
    <message>
        <source>Lines are each class&apos;s median; bands run from its 10th to its 90th percentile. Click to set the time.</source>
        <translation>曲线为各类别的中位数；色带为其第 10 至第 90 百分位数。单击可设置时间。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphTable</name>
    <message>
        <source>Drawing thumbnails</source>
        <translation>正在绘制缩略图</translation>
    </message>
    <message>
        <source>In the filter: %1</source>
        <translation>筛选条件中：%1</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>此图没有节点。</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Only some edges are drawn; zoom in for more.</source>
        <translation>仅绘制了部分边；放大可查看更多。</translation>
    </message>
    <message>
        <source>No OpenGL: large graphs are drawn with fewer edges.</source>
        <translation>没有 OpenGL：大图只绘制部分边。</translation>
    </message>
</context>
<context>
    <name>heatprint::HistogramPane</name>
    <message>
        <source>Whose histogram to show</source>
        <translation>显示哪个对象的直方图</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>当前图</translation>
    </message>
    <message>
        <source>Selection&apos;s mean</source>
        <translation>所选图均值</translation>
    </message>
    <message>
        <source>Class means</source>
        <translation>类别均值</translation>
    </message>
    <message>
        <source>Class difference</source>
        <translation>类别差值</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>The class to subtract from</source>
        <translation>作为被减数的类别</translation>
    </message>
    <message>
        <source>The class to subtract</source>
        <translation>要减去的类别</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>每节点</translation>
    </message>
    <message>
        <source>Divide each graph&apos;s counts by its size, which raw counts mostly measure</source>
        <translation>将各图的计数除以其规模，因为原始计数主要反映规模</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最佳优先</translation>
    </message>
    <message>
        <source>Rank the channels by how well their best cell separates the classes</source>
        <translation>按各通道最佳单元格区分类别的能力排序</translation>
    </message>
    <message>
        <source>The chosen bin&apos;s centre</source>
        <translation>所选分箱的中心</translation>
    </message>
    <message>
        <source>The chosen bin&apos;s width, σ</source>
        <translation>所选分箱的宽度 σ</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Put back this channel&apos;s bins that were moved by hand</source>
        <translation>还原此通道中手动移动过的分箱</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>单列</translation>
    </message>
    <message>
        <source>A fingerprint gives every node some curves, such as the heat that it retains over time. Each kind of curve is a channel, and each place along it a point. A channel&apos;s histogram counts, at every point, how many nodes have a value in each bin.</source>
        <translation>指纹为每个节点给出若干曲线，例如它随时间留存的热量。每种曲线是一个通道，曲线上的每个位置是一个采样点。通道的直方图统计在每个采样点上，有多少节点的值落入各个分箱。</translation>
    </message>
    <message>
        <source>An ordinary bin counts a node either fully or not at all. A fuzzy bin is a smooth bump with a centre and a width: a node counts most at the centre and less further out, so a small change in the graph makes only a small change in the histogram.</source>
        <translation>普通分箱对节点要么完全计入，要么完全不计。模糊分箱是有中心和宽度的平滑峰：节点在中心处计入最多，越远越少，因此图的微小变化只会使直方图发生微小变化。</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Switch a channel</source>
        <translation>开关通道</translation>
    </message>
    <message>
        <source>Reset bins</source>
        <translation>重置分箱</translation>
    </message>
    <message>
        <source>Move a bin</source>
        <translation>移动分箱</translation>
    </message>
    <message>
        <source>All channels, with their best separation. %1</source>
        <translation>所有通道及其最佳区分度。%1</translation>
    </message>
    <message>
        <source>All channels. %1</source>
        <translation>所有通道。%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Column at %1</source>
        <translation>%1 处的列</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，%2 处</translation>
    </message>
    <message>
        <source>Drag a bin</source>
        <translation>拖动分箱</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>分箱 %1</translation>
    </message>
</context>
<context>
    <name>heatprint::ImagePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>heatprint::ImportDialog</name>
    <message>
        <source>The format, where name and content do not tell</source>
        <translation>无法从名称和内容判断时所用的格式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns</source>
        <translation>表格的首行是否为列名</translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation>是表头</translation>
    </message>
    <message>
        <source>Is data</source>
        <translation>是数据</translation>
    </message>
    <message>
        <source>The column of an edge table that says which graph an edge is in, by name or number</source>
        <translation>边表中指明边所属图的列，可填列名或列号</translation>
    </message>
    <message>
        <source>Whether edges have weights, and from which attribute</source>
        <translation>边是否有权重，以及取自哪个属性</translation>
    </message>
    <message>
        <source>As the file has them</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Heat cannot spread along a negative weight</source>
        <translation>热量无法沿负权重的边扩散</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Drop those edges</source>
        <translation>丢弃这些边</translation>
    </message>
    <message>
        <source>Take absolute values</source>
        <translation>取绝对值</translation>
    </message>
    <message>
        <source>Correlation matrices join every pair; keep the strongest edges</source>
        <translation>相关矩阵会连接每一对节点；可只保留最强的边</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>From a weight of</source>
        <translation>权重不低于</translation>
    </message>
    <message>
        <source>To a density of</source>
        <translation>密度不超过</translation>
    </message>
    <message>
        <source>Each node&apos;s top</source>
        <translation>每节点最强边数</translation>
    </message>
    <message>
        <source>The least weight, the share of all pairs, or the edges for each node</source>
        <translation>最小权重、占全部节点对的比例，或每个节点的边数</translation>
    </message>
    <message>
        <source>A table whose rows name the graphs and give their labels</source>
        <translation>各行给出图名及其标签的表格</translation>
    </message>
    <message>
        <source>Ticked attributes combine into the one label of a node</source>
        <translation>勾选的属性将合并为节点的单一标签</translation>
    </message>
    <message>
        <source>How the table&apos;s rows belong to the graphs</source>
        <translation>表中各行与图的对应方式</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重新询问</translation>
    </message>
    <message>
        <source>Forget your answers about gaps and spellings</source>
        <translation>清除关于缺失值和写法的回答</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Table of labels</source>
        <translation>标签表</translation>
    </message>
    <message>
        <source>Joined by</source>
        <translation>关联依据</translation>
    </message>
    <message>
        <source>Node label</source>
        <translation>节点标签</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>If negative</source>
        <translation>负权重</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Graph ids in</source>
        <translation>图 ID 列</translation>
    </message>
    <message>
        <source>Open a table of labels</source>
        <translation>打开标签表</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>It can be opened once this is answered</source>
        <translation>回答此问题后即可打开</translation>
    </message>
    <message>
        <source>The rows&apos; order</source>
        <translation>行的顺序</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>取自 %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>It cannot be opened this way</source>
        <translation>无法以此方式打开</translation>
    </message>
    <message>
        <source>Graphs: %1   Nodes: %2   Edges: %3</source>
        <translation>图：%1   节点：%2   边：%3</translation>
    </message>
</context>
<context>
    <name>heatprint::ImportPreview</name>
    <message>
        <source>The first graph</source>
        <translation>第一个图</translation>
    </message>
    <message>
        <source>What the import merged, dropped or assumed</source>
        <translation>导入时所作的合并、丢弃或假定</translation>
    </message>
    <message>
        <source>The beginning of the file</source>
        <translation>文件的开头</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>heatprint::Importer</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
</context>
<context>
    <name>heatprint::Job</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>heatprint::LinePlot</name>
    <message>
        <source>Divide the trace by nothing, by that of the empty graph, or by that of the complete graph</source>
        <translation>迹不作归一化、除以空图的迹，或除以完全图的迹</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>每节点</translation>
    </message>
    <message>
        <source>÷ complete</source>
        <translation>÷ 完全图</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>迹</translation>
    </message>
    <message>
        <source>trace per node</source>
        <translation>每节点的迹</translation>
    </message>
    <message>
        <source>trace ÷ complete</source>
        <translation>迹 ÷ 完全图</translation>
    </message>
    <message>
        <source>Taylor, small t only</source>
        <translation>泰勒，仅限 t 较小时</translation>
    </message>
    <message>
        <source>interpolated, with bounds</source>
        <translation>插值，含上下界</translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation>%1，估计值 ± %2%</translation>
    </message>
</context>
<context>
    <name>heatprint::MainWindow</name>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>看清图与图的区别，加以调整，再据此训练。</translation>
    </message>
    <message>
        <source>For figures with no display, see heatprint figure --help.</source>
        <translation>如需在无显示环境下绘制图表，请参阅 heatprint figure --help。</translation>
    </message>
    <message>
        <source>A project; or a file, folder or archive, several files, sample:NAME, or tu:NAME to download</source>
        <translation>一个项目；或文件、文件夹、压缩包、多个文件、sample:NAME，或用于下载的 tu:NAME</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>起始页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>复制图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find Graphs</source>
        <translation>查找图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;What Does This Page Show?</source>
        <translation>本页说明(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Heatprint</source>
        <translation>关于 Heatprint(&amp;A)</translation>
    </message>
</context>
<context>
    <name>heatprint::MapPane</name>
    <message>
        <source>What graphs are compared by</source>
        <translation>图的比较依据</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation>UMAP</translation>
    </message>
    <message>
        <source>The two directions of most variance</source>
        <translation>方差最大的两个方向</translation>
    </message>
    <message>
        <source>Keeps neighbours together; distances between groups mean little</source>
        <translation>使近邻保持靠近；组间距离意义不大</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>簇的数量</translation>
    </message>
    <message>
        <source>What colours the points</source>
        <translation>点的着色依据</translation>
    </message>
    <message>
        <source>Drawing thumbnails</source>
        <translation>正在绘制缩略图</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>当前配方</translation>
    </message>
    <message>
        <source>Model&apos;s hidden layer</source>
        <translation>模型隐藏层</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fit the map (F). Drag a lasso to select, Shift-drag to pan, scroll to zoom.</source>
        <translation>使分布图适应视图（F）。拖动套索选择，按住 Shift 拖动平移，滚轮缩放。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Each point is a graph. Its signature is a list of numbers that does not depend on how its nodes are numbered, and graphs with similar signatures lie close together. Drag a lasso around points to select them in every view.</source>
        <translation>每个点代表一个图。图的签名是一组与节点编号方式无关的数值，签名相近的图彼此靠近。拖动套索圈住一些点，即可在所有视图中选中它们。</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>比较依据</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇数</translation>
    </message>
    <message>
        <source>%1 (grey: set aside)</source>
        <translation>%1（灰色：预留）</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1，对数刻度</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>UMAP %1</source>
        <translation>UMAP %1</translation>
    </message>
    <message>
        <source>PC %1 (%2%)</source>
        <translation>PC %1（%2%）</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按 %2）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Graph %1
%2: %3</source>
        <translation>图 %1
%2：%3</translation>
    </message>
</context>
<context>
    <name>heatprint::Mapping</name>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation>正在投影</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>正在聚类</translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation>正在为离群图排序</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
</context>
<context>
    <name>heatprint::Pages</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>比较方法</translation>
    </message>
</context>
<context>
    <name>heatprint::PairPane</name>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation>尺度：短时间反映节点的邻居，长时间反映整个图</translation>
    </message>
    <message>
        <source>The Euclidean distance between the traces, and NetLSD&apos;s lower bound on the Gromov–Wasserstein distance</source>
        <translation>两条迹之间的欧氏距离，以及 NetLSD 给出的 Gromov–Wasserstein 距离下界</translation>
    </message>
    <message>
        <source>Two graphs</source>
        <translation>两个图</translation>
    </message>
    <message>
        <source>Their traces</source>
        <translation>两者的迹</translation>
    </message>
    <message>
        <source>Most different</source>
        <translation>差异最大处</translation>
    </message>
    <message>
        <source>Go to the scale at which the traces differ most</source>
        <translation>转到迹差异最大的尺度</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation>%1，图 %2</translation>
    </message>
    <message>
        <source>Select two graphs, or one and a similar one from the list.</source>
        <translation>请选择两个图，或选择一个图并从列表中选择一个相似图。</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>Heat retained at %1</source>
        <translation>%1 时的留存热量</translation>
    </message>
    <message>
        <source>Wave at its source at %1</source>
        <translation>%1 时源点处的波</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>时间 t</translation>
    </message>
    <message>
        <source>Their traces are the same</source>
        <translation>两者的迹相同</translation>
    </message>
    <message>
        <source>The traces are %1 apart, and differ most at t&#xa0;=&#xa0;%3. Gromov–Wasserstein distance ≥&#xa0;%2</source>
        <translation>两条迹相距 %1，在 t&#xa0;=&#xa0;%3 时差异最大。Gromov–Wasserstein 距离 ≥&#xa0;%2</translation>
    </message>
    <message>
        <source>%1 (estimates)</source>
        <translation>%1（估计值）</translation>
    </message>
    <message>
        <source>Heat traces</source>
        <translation>热核迹</translation>
    </message>
    <message>
        <source>Wave traces</source>
        <translation>波核迹</translation>
    </message>
</context>
<context>
    <name>heatprint::ParameterEdit</name>
    <message>
        <source>%1, from %2 to %3. Clear it for the default.</source>
        <translation>%1，范围 %2 至 %3。留空则使用默认值。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>heatprint::PlanForm</name>
    <message>
        <source>Each ticked collection is a column</source>
        <translation>每个勾选的图集是一列</translation>
    </message>
    <message>
        <source>Each ticked method is a row</source>
        <translation>每种勾选的方法是一行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Run every method on the same folds of every collection</source>
        <translation>在每个图集的相同各折上运行每种方法</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a collection</source>
        <translation>添加图集</translation>
    </message>
    <message>
        <source>Repeat a study</source>
        <translation>复现研究</translation>
    </message>
    <message>
        <source>Run one of the papers&apos; experiments</source>
        <translation>运行论文中的一项实验</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>My recipe: %1</source>
        <translation>我的配方：%1</translation>
    </message>
    <message>
        <source>Add a collection to compare methods on.</source>
        <translation>请添加用于比较方法的图集。</translation>
    </message>
    <message>
        <source>%1, as set on the Train page.</source>
        <translation>%1（在“训练”页设置）。</translation>
    </message>
</context>
<context>
    <name>heatprint::Prediction</name>
    <message>
        <source>Predicting</source>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Test predictions of %1</source>
        <translation>%1 的测试预测</translation>
    </message>
    <message>
        <source>For the model, the data was read again as its training data was.</source>
        <translation>已按模型训练数据的方式重新读取数据。</translation>
    </message>
    <message>
        <source>For the model, the data was read again as its training data was: %1.</source>
        <translation>已按模型训练数据的方式重新读取数据：%1。</translation>
    </message>
    <message>
        <source>Predictions of %1 by %2</source>
        <translation>%2 对 %1 的预测</translation>
    </message>
</context>
<context>
    <name>heatprint::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>How many threads work at once</source>
        <translation>同时工作的线程数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>For graphs, networks and caches together; what the caches cannot keep is computed again</source>
        <translation>图、网络和缓存共用；缓存放不下的内容会重新计算</translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation>训练网络所用的设备</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The language changes at the next start. German and Chinese are model-translated.</source>
        <translation>语言将在下次启动时更改。德文和中文由模型翻译。</translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectActions</name>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Projects (*.heatprint)</source>
        <translation>项目 (*.heatprint)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save this work as a project? Runs under way will go on from their last finished fold when you open it.</source>
        <translation>是否将当前工作保存为项目？再次打开时，进行中的运行将从最后完成的折之后继续。</translation>
    </message>
    <message>
        <source>Save this work as a project? It keeps the recipe, the views, and the runs with their models.</source>
        <translation>是否将当前工作保存为项目？项目会保留配方、视图，以及各次运行及其模型。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>%1 has been saved from elsewhere since this work began.</source>
        <translation>本次工作开始后，%1 已在别处被保存。</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Locate &amp;Files…</source>
        <translation>定位文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Locate the data</source>
        <translation>定位数据</translation>
    </message>
    <message>
        <source>Locate F&amp;older…</source>
        <translation>定位文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Use It Anyway</source>
        <translation>仍然使用(&amp;U)</translation>
    </message>
    <message>
        <source>The project&apos;s data</source>
        <translation>项目数据</translation>
    </message>
    <message>
        <source>If you use it anyway, the runs keep their curves and models, but are no longer linked to its graphs.</source>
        <translation>若仍然使用，各次运行会保留其曲线和模型，但不再与其中的图关联。</translation>
    </message>
    <message>
        <source>Recover work</source>
        <translation>恢复工作</translation>
    </message>
    <message>
        <source>Heatprint did not close properly. Recover the unsaved work of %1?</source>
        <translation>Heatprint 未正常关闭。是否恢复 %1 未保存的工作？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectKeeper</name>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>正在保存项目</translation>
    </message>
    <message>
        <source>The project was not opened, because you began other work while it was being read.</source>
        <translation>读取期间您开始了其他工作，因此未打开该项目。</translation>
    </message>
    <message>
        <source>The data in %1 is not what the project was saved with: %2.</source>
        <translation>%1 中的数据与保存项目时不同：%2。</translation>
    </message>
    <message>
        <source>The project&apos;s data cannot be read. %1</source>
        <translation>无法读取项目数据。%1</translation>
    </message>
</context>
<context>
    <name>heatprint::ProtocolForm</name>
    <message>
        <source>How graphs are split into training, validation and test</source>
        <translation>如何将图划分为训练集、验证集和测试集</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>折的数量</translation>
    </message>
    <message>
        <source>How often the protocol is repeated with other splits</source>
        <translation>以不同划分重复评估方案的次数</translation>
    </message>
    <message>
        <source>The most passes over the training graphs</source>
        <translation>遍历训练图的最多轮数</translation>
    </message>
    <message>
        <source>The learning rate; by default 0.0001 for classes and 0.001 for a number</source>
        <translation>学习率；默认分类为 0.0001，回归为 0.001</translation>
    </message>
    <message>
        <source>Fixes the splits and the training</source>
        <translation>固定划分和训练的随机性</translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation>训练网络所用的设备</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Weigh each class by the inverse of its size</source>
        <translation>按各类别大小的倒数加权</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评估方案</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>更改训练设置</translation>
    </message>
    <message>
        <source>Change the protocol</source>
        <translation>更改评估方案</translation>
    </message>
    <message>
        <source>Open a split</source>
        <translation>打开划分</translation>
    </message>
    <message>
        <source>Folds (*.json)</source>
        <translation>折 (*.json)</translation>
    </message>
    <message>
        <source>Open a folder with train, valid and test</source>
        <translation>打开含有 train、valid 和 test 的文件夹</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Holdout, 65:15:20</source>
        <translation>留出法 65:15:20</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Split from a file…</source>
        <translation>从文件读取划分…</translation>
    </message>
    <message>
        <source>Split from a folder…</source>
        <translation>从文件夹读取划分…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>疑似同构图</translation>
    </message>
    <message>
        <source>What stays on one side of every split. A column keeps look-alikes together too; Nothing is the papers&apos; protocol.</source>
        <translation>每次划分中留在同一侧的内容。按列分组时疑似同构图也会分在一起；“无”是论文的评估方案。</translation>
    </message>
    <message>
        <source>Split by %1</source>
        <translation>按 %1 划分</translation>
    </message>
</context>
<context>
    <name>heatprint::QuestionBar</name>
    <message>
        <source>Take as classes</source>
        <translation>视为类别</translation>
    </message>
    <message>
        <source>Take as amounts</source>
        <translation>视为数量</translation>
    </message>
    <message>
        <source>%1 is a gap</source>
        <translation>%1 表示缺失</translation>
    </message>
    <message>
        <source>It is a class</source>
        <translation>它是类别</translation>
    </message>
    <message>
        <source>It is a gap</source>
        <translation>它表示缺失</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>同一类别</translation>
    </message>
    <message>
        <source>Several classes</source>
        <translation>多个类别</translation>
    </message>
    <message>
        <source>Use the weights</source>
        <translation>使用权重</translation>
    </message>
    <message>
        <source>Ignore the weights</source>
        <translation>忽略权重</translation>
    </message>
    <message>
        <source>Drop those edges</source>
        <translation>丢弃这些边</translation>
    </message>
    <message>
        <source>Take absolute values</source>
        <translation>取绝对值</translation>
    </message>
    <message>
        <source>It is a header</source>
        <translation>它是表头</translation>
    </message>
    <message>
        <source>It is data</source>
        <translation>它是数据</translation>
    </message>
    <message>
        <source>Join by row</source>
        <translation>按行关联</translation>
    </message>
    <message>
        <source>Join by column %1</source>
        <translation>按列 %1 关联</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>按 %1 读取</translation>
    </message>
</context>
<context>
    <name>heatprint::QueueDialog</name>
    <message>
        <source>Each ticked recipe becomes a run</source>
        <translation>每个勾选的配方对应一次运行</translation>
    </message>
    <message>
        <source>Numbers of bins to try</source>
        <translation>要尝试的分箱数</translation>
    </message>
    <message>
        <source>Widths to try</source>
        <translation>要尝试的宽度</translation>
    </message>
    <message>
        <source>Learning rates to try</source>
        <translation>要尝试的学习率</translation>
    </message>
    <message>
        <source>Queue runs</source>
        <translation>将运行加入队列</translation>
    </message>
    <message>
        <source>Several recipes</source>
        <translation>多个配方</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Every combination is trained in every fold, and each fold tests the one with its lowest validation loss.</source>
        <translation>每种组合都会在每一折中训练，各折用其验证损失最低的组合进行测试。</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Silverman</source>
        <translation>Silverman</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>as in the recipe</source>
        <translation>与配方相同</translation>
    </message>
</context>
<context>
    <name>heatprint::RecentMenu</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>heatprint::RecipePanel</name>
    <message>
        <source>The paper&apos;s methods, and other named recipes</source>
        <translation>论文中的方法及其他已命名的配方</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>保留…</translation>
    </message>
    <message>
        <source>Keep this recipe as a preset</source>
        <translation>将此配方保留为预设</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train this recipe in the background</source>
        <translation>在后台训练此配方</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Train Auto</source>
        <translation>训练 Auto</translation>
    </message>
    <message>
        <source>Train the recipe that needs no tuning, and leave this one as it is</source>
        <translation>训练无需调参的配方，当前配方保持不变</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Five-fold cross-validation of a linear model on this recipe, beside one that knows only each graph&apos;s number of nodes, and a constant guess</source>
        <translation>线性模型在此配方上的五折交叉验证结果，并与只知道各图节点数的模型及常数猜测对照</translation>
    </message>
    <message>
        <source>How well the best cell separates the classes once size is accounted for, from 0 to 1. Click to go there.</source>
        <translation>排除规模的影响后，最佳单元格区分类别的能力，取值 0 至 1。单击可转到该处。</translation>
    </message>
    <message>
        <source>Set a fifth aside for testing</source>
        <translation>预留五分之一用于测试</translation>
    </message>
    <message>
        <source>Tuning by eye leaks labels into the choice. These graphs stay out of class views and scores, and test an edited recipe fairly.</source>
        <translation>凭观察调整会使标签信息泄漏到选择中。这些图不计入类别视图和评分，可公平地测试编辑过的配方。</translation>
    </message>
    <message>
        <source>Change what is set aside</source>
        <translation>更改预留设置</translation>
    </message>
    <message>
        <source>Best separation</source>
        <translation>最佳区分度</translation>
    </message>
    <message>
        <source>from size alone</source>
        <translation>仅凭规模</translation>
    </message>
    <message>
        <source>constant guess</source>
        <translation>常数猜测</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>保留为预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>The fifth is spent: it was in view, and is no fair test any more.</source>
        <translation>预留的五分之一已用掉：它曾被看到，不再是公平的测试。</translation>
    </message>
    <message>
        <source>The fifth has tested this recipe. A further edit spends it.</source>
        <translation>预留的五分之一已测试过此配方。再作修改就会将其用掉。</translation>
    </message>
    <message>
        <source>%1, sample</source>
        <translation>%1（抽样）</translation>
    </message>
    <message>
        <source>Linear probe, accuracy</source>
        <translation>线性探针准确率</translation>
    </message>
    <message>
        <source>Linear probe, %1</source>
        <translation>线性探针，%1</translation>
    </message>
</context>
<context>
    <name>heatprint::RunList</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Test result</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Data and target</source>
        <translation>数据与目标</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>已完成，用时 %1</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1, %2 graphs/s</source>
        <translation>%1，每秒 %2 个图</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopped; best model kept</source>
        <translation>已停止；已保留最佳模型</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%1 of %2 folds, %3 left</source>
        <translation>%1 / %2 折，剩余 %3</translation>
    </message>
    <message>
        <source>Ticked runs are drawn beside the selected one.</source>
        <translation>勾选的运行会与所选运行一同绘制。</translation>
    </message>
</context>
<context>
    <name>heatprint::SaveGuard</name>
    <message>
        <source>Checking the file&apos;s name</source>
        <translation>正在检查文件名</translation>
    </message>
</context>
<context>
    <name>heatprint::SettingsButton</name>
    <message>
        <source>The learner&apos;s other settings</source>
        <translation>学习器的其他设置</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>更改训练设置</translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation>已设 %1 项</translation>
    </message>
</context>
<context>
    <name>heatprint::SimilarList</name>
    <message>
        <source>Similar</source>
        <translation>相似图</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群图</translation>
    </message>
    <message>
        <source>The nearest neighbours of the selected graph. Click one to compare, or double-click to go there.</source>
        <translation>所选图的最近邻。单击可比较，双击可转到该图。</translation>
    </message>
    <message>
        <source>The graphs farthest from their five nearest neighbours</source>
        <translation>与其五个最近邻相距最远的图</translation>
    </message>
    <message>
        <source>Which graph of the file, counting from 0</source>
        <translation>文件中的第几个图，从 0 开始</translation>
    </message>
    <message>
        <source>Similar graphs or outliers</source>
        <translation>相似图或离群图</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Find the graphs here that are nearest to one in another file</source>
        <translation>在此图集中查找与另一文件中某个图最接近的图</translation>
    </message>
    <message>
        <source>Find graphs similar to…</source>
        <translation>查找与之相似的图…</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>to graph %1</source>
        <translation>相对于图 %1</translation>
    </message>
</context>
<context>
    <name>heatprint::StandingsTable</name>
    <message>
        <source>The methods&apos; results. Click a column to plot it.</source>
        <translation>各方法的结果。点击某列即可绘图。</translation>
    </message>
    <message>
        <source>too large for the memory</source>
        <translation>内存不足以运行</translation>
    </message>
    <message>
        <source>%1 s · %2 MB</source>
        <translation>%1 秒 · %2 MB</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1 of %2 folds</source>
        <translation>%1 / %2 折</translation>
    </message>
    <message>
        <source>Against the best, p = %1</source>
        <translation>与最佳相比，p = %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
</context>
<context>
    <name>heatprint::StartPage</name>
    <message>
        <source>Drawing samples</source>
        <translation>正在绘制示例</translation>
    </message>
    <message>
        <source>Open a collection…</source>
        <translation>打开图集…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Download a benchmark…</source>
        <translation>下载基准图集…</translation>
    </message>
    <message>
        <source>Generate graphs…</source>
        <translation>生成图…</translation>
    </message>
    <message>
        <source>Heatprint</source>
        <translation>Heatprint</translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>看清图与图的区别，加以调整，再据此训练。</translation>
    </message>
    <message>
        <source>Or drop files here: edge lists, matrices, GraphML, SMILES, SDF, TUDataset and more.</source>
        <translation>或将文件拖放到此处：边列表、矩阵、GraphML、SMILES、SDF、TUDataset 等。</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>或试用示例</translation>
    </message>
</context>
<context>
    <name>heatprint::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel this job</source>
        <translation>取消此任务</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>1 graph</source>
        <translation>1 个图</translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation>%1 个图</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU，1 个线程</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU，%1 个线程</translation>
    </message>
    <message>
        <source>runs under way: %1</source>
        <translation>进行中的运行：%1</translation>
    </message>
</context>
<context>
    <name>heatprint::StructurePane</name>
    <message>
        <source>The class whose structures are shown</source>
        <translation>显示其结构的类别</translation>
    </message>
    <message>
        <source>Finding structures</source>
        <translation>正在查找结构</translation>
    </message>
    <message>
        <source>Typical structures</source>
        <translation>典型结构</translation>
    </message>
    <message>
        <source>The surroundings of a node that are far more common in this class than in the others, with the share of graphs that have them. Each adds most to those on its left. Grey nodes are only an example of what lies beyond. Click one to select its graphs.</source>
        <translation>在此类别中远比其他类别常见的节点邻域，以及含有它们的图所占比例。每个结构都是对其左侧结构的最大补充。灰色节点只是更外围部分的示例。点击可选中相应的图。</translation>
    </message>
    <message>
        <source>Typical structures need graphs of several classes.</source>
        <translation>查找典型结构需要多个类别的图。</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>neighbour</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>%1% against %2%</source>
        <translation>%1% 对 %2%</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Structures typical of %1: the share of its graphs with each, against the rest</source>
        <translation>%1 的典型结构：含该结构的图所占比例，与其余图对比</translation>
    </message>
    <message>
        <source>No small structure stands out in this class.</source>
        <translation>此类别中没有突出的小结构。</translation>
    </message>
</context>
<context>
    <name>heatprint::StyleForm</name>
    <message>
        <source>Usual sizes</source>
        <translation>常用尺寸</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>The figure&apos;s width</source>
        <translation>图表的宽度</translation>
    </message>
    <message>
        <source>The figure&apos;s height</source>
        <translation>图表的高度</translation>
    </message>
    <message>
        <source>The size of the text on the page</source>
        <translation>页面上文字的大小</translation>
    </message>
    <message>
        <source>The resolution of a PNG</source>
        <translation>PNG 的分辨率</translation>
    </message>
    <message>
        <source>How many panels stand side by side</source>
        <translation>并排的面板数</translation>
    </message>
    <message>
        <source>The colour map; differences keep their own</source>
        <translation>色图；差值使用其专用色图</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕相同</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>Cividis</source>
        <translation>Cividis</translation>
    </message>
    <message>
        <source>Greys</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>A white background</source>
        <translation>白色背景</translation>
    </message>
    <message>
        <source>A transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Write each panel&apos;s title above it</source>
        <translation>在各面板上方显示其标题</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>heatprint::TargetCombo</name>
    <message>
        <source>The column to tell apart and predict, and whether it is a class or a number</source>
        <translation>要区分和预测的列，以及它是类别还是数值</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>%1, as classes</source>
        <translation>%1（类别）</translation>
    </message>
    <message>
        <source>%1, as a number</source>
        <translation>%1（数值）</translation>
    </message>
</context>
<context>
    <name>heatprint::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>heatprint::TrainPage</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Pause or resume the selected run</source>
        <translation>暂停或继续所选运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the selected run, and keep its best model so far</source>
        <translation>停止所选运行，并保留其迄今最佳的模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected run and its models from the project</source>
        <translation>从项目中移除所选运行及其模型</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>All scores of the selected run, and what it read</source>
        <translation>所选运行的全部得分及其读取的内容</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Show each cell as a share of its true class</source>
        <translation>将各单元格显示为占其真实类别的比例</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>PR</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>True against false positives</source>
        <translation>真阳性率对假阳性率</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>精确率对召回率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Drawing curves</source>
        <translation>正在绘制曲线</translation>
    </message>
    <message>
        <source>Rows are the true classes and columns the predicted ones. A fold shows the graphs behind its validation curve until it ends, and then its test graphs. Click a cell to select its graphs.</source>
        <translation>行是真实类别，列是预测类别。每一折在结束前显示其验证曲线所用的图，结束后显示其测试图。点击单元格可选中其中的图。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Queue several…</source>
        <translation>批量排队…</translation>
    </message>
    <message>
        <source>Queue several recipes, or a grid search</source>
        <translation>将多个配方或网格搜索加入队列</translation>
    </message>
    <message>
        <source>Press Train to run the recipe on the right.</source>
        <translation>单击“训练”以运行右侧的配方。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The run ended before its first epoch.</source>
        <translation>运行在第一轮之前就已结束。</translation>
    </message>
    <message>
        <source>Waiting for the first epoch…</source>
        <translation>正在等待第一轮…</translation>
    </message>
    <message>
        <source>This method is fitted in one step, without epochs.</source>
        <translation>此方法一步完成拟合，没有训练轮次。</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>Confusion, %1</source>
        <translation>混淆矩阵，%1</translation>
    </message>
    <message>
        <source>Predicted against true, %1</source>
        <translation>预测值与真实值，%1</translation>
    </message>
    <message>
        <source>ROC, %1</source>
        <translation>ROC，%1</translation>
    </message>
    <message>
        <source>Precision and recall, %1</source>
        <translation>精确率与召回率，%1</translation>
    </message>
    <message>
        <source>A final model trains on every graph, so it has no test.</source>
        <translation>最终模型使用所有图训练，因此没有测试。</translation>
    </message>
</context>
<context>
    <name>heatprint::Training</name>
    <message>
        <source>Saving the model</source>
        <translation>正在保存模型</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1, final</source>
        <translation>%1（最终）</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>已保存 %1。%2</translation>
    </message>
    <message>
        <source>%1, grid</source>
        <translation>%1（网格）</translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation>运行 %1 失败：%2</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>,</source>
        <extracomment>Stands between thousands. It must not look like a decimal mark, so use a narrow space where a comma is one.</extracomment>
        <translation>,</translation>
    </message>
</context>
</TS>
