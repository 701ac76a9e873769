<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>HistogramContent</name>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select graphs in the table to see their mean. Those set aside do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view compares classes, and needs a target with 2 to %1 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing classes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample of %1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bin number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bin centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bin centre, rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, scaled by tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value at a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank of a node&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of values lie outside the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of this channel&apos;s values lie outside the range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Heat retained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat from nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave at source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave from nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight in bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the busiest node. Click another, or Ctrl-click several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell of the histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, estimate ± %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat retained at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave at its source at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight in bin %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>FEATHER, ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat, ranked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All Files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 graphs, %3 nodes and %4 edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunCharts</name>
    <message>
        <source>epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: AP %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: AUC %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test and validation graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test, of the folds so far: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most folds chose %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Summarising…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1
Edges: %2
Components: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1 to %2, median %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected: %1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look-alikes: %1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look-alikes: %1 agree, %2 conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs: %1. Nodes: %2. Edges: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look-alikes have the same Weisfeiler–Leman hash, node labels included, and are most likely isomorphic. %1 graphs are distinct. The %2 look-alikes that agree in their label inflate accuracy when they fall on both sides of a split; group by look-alikes on the Train page to prevent that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 whose labels conflict cap the accuracy at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges have weights from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import changed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>This run was trained on other data than is open now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a final model, add --save to the command of the run that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project first: this figure depends on a run or on import options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no graph of this collection is labelled with that class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command draws the views as they are now, so it cannot include kept panels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file exists; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .pdf, .svg, .png or .csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The Map page shows it, and Train uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a histogram method, or apply a saved model, to map its hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run ended before it had a model to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running UMAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a linear model has no hidden layer; train a histogram method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some signatures are too large to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances are along %1 principal axes, which hold %2% of the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exact for %1 of %2 graphs: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss stopped being a finite number in epoch %1; lower the learning rate, or use unit or log scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted on all labelled graphs, so none is left to test it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 random 65:15:20 splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest neighbour in %1 random 80:20 splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The split in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2-fold cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-fold cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, grouped by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on the four fifths seen while tuning by hand. The fifth that was set aside is the unbiased test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The recipe was tuned by hand with test graphs in view, so these figures may flatter it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on all labelled graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 labelled graphs are too few, or in too few groups, to fill %2 splits with graphs to train, validate and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no graph has a label, so there is nothing to learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is only one class, %1; training needs at least two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every graph has the same target, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 has %2 classes, and the limit is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no graph to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format has no place for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphs without nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph6 is for graphs of up to %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it exists already, and would not be overwritten; choose a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TUDataset cannot end in a graph without nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat retained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wave at its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, diffused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat in large components is estimated, with a median error of at most 4%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waves in large components are estimated, with a median error of at most 0.03</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat (NetLSD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave (NetLSD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frequency θ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, 1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, %3 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEATHER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edge weights span too many orders of magnitude for FGSD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FGSD compares all pairs of nodes, and takes graphs of up to %1; one has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FGSD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eccentricity in large components is a lower bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and has no values at nodes for a histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spectrum %1 gives only traces, and no values at nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no fingerprint %1, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fingerprint has from 1 to %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpolation takes from 1 to %1 eigenvalues from each end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only heat and wave have a choice of spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and takes no signals or pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, with the smaller end first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs at least one signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this fingerprint has %1 values for each node, and must have from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NetSimile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scattering coefficients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>|%1|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>|Ψ%1 %2|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>|Ψ%1 |Ψ%2 %3||</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log-degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eccentricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no signal %1, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes of %1 have no numeric attribute %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes of %1 have no labels named %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eigenvalue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SF (eigenvalues)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column %1, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes and %2 edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges listed in both directions, kept once: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated edges merged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-loops dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges of zero weight dropped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refining the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Karate club</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zachary&apos;s 34 club members. Click one and watch the heat spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planted motifs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees that hide a house or a ring. Find the nodes that give them away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communities, hubs, small worlds and chance, all of one size and density.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node has six neighbours. Predict the number of triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample has from 1 to %1 graphs, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sample %1, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounding eccentricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding look-alikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every channel is switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive is damaged or cut short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB or %2 files, the limit for an archive of its size; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server has no collection of this name; letter case counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the download failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>188 molecules, by mutagenic effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4,337 molecules, by mutagenic effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4,110 molecules, by activity against a cancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2,000 molecules, by activity against HIV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>467 enzyme inhibitors, with coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,113 proteins: enzymes or not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>600 enzymes of six classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,178 large proteins: enzymes or not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,000 actors&apos; networks of two genres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,500 actors&apos; networks of three genres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5,000 dense networks of co-authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2,000 large discussion threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2,250 distorted drawings of letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the name of a collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collection may have at most %1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge names node %1, which is not among the graph&apos;s nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims %1 nodes, more than a file of this size could describe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collection may have at most %1 edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; mend it, or ignore the weights (--weights off)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges without a weight, given 1: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edges&apos; %1 is taken as their weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its subgraphs imply more than %1 edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid DOT: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column %1 to take graph ids from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lists no edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row could be an edge, or the numbers of nodes and edges; say whether it is a header (--header yes or no)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an edge, as two nodes, but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a table of labels, with no source and target of edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected two columns for the ends of the edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is taken as a header, with edges from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is taken as an edge, not as a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the table, skipped as titles: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an end of this edge is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph id is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph changes in time; every node and edge is kept, with its last values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more than the %1 graphs that the first line claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has characters that graph6 and sparse6 do not use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line&apos;s length does not fit a graph of %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperedges are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GML file must hold one graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this square of numbers could be an adjacency matrix or a list of edges; say which (--format matrix or edges)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix must be square, and this has %1 rows of %2 cells; is it cut short, or a table of edges (--format edges)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row names %1 columns, and the matrix has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is called %1, but the column in its place %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the banner %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before the matrix&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a graph&apos;s matrix must be square, and this is %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims %1 entries, more than the file could hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the %1 entries that the header claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a branch is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends in a bond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid SMILES: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character %1 is out of place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hydrogen atoms are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nested attribute %1 is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must hold booleans, integers, or floats of 32 or 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its shape (%1) is empty, or more than the file holds; is it cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an array of shape (n, n) or (graphs, n, n), or integers of shape (edges, 2) or (2, edges)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a molfile&apos;s line of counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, but found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an atom&apos;s coordinates and element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bond names an atom that is not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has no SMILES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not well-formed XML, or is cut short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the element &lt;%1&gt;, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this &lt;%1&gt; has no %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no graphs were found here; docs/formats.md lists what Heatprint reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files skipped as not graphs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format version %1, and this Heatprint reads up to version %2; please update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the wrong kind of value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting %1, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file lists no graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edge of graph %1 has %2 ends, not 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON, near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node id %1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several tables could hold its labels (%1); open the right one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table of targets lies beside the graphs, so they have no labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no graph with the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several graphs are called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph %1 already has a row, on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table ends with rows for %1 of %2 graphs, and none for graph %3; give a graph without a label a row with an empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs without a row in the table of labels, such as %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of the table of labels that name no graph: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a column of graph ids and a column of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s ids are taken as the graphs&apos; numbers, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is plainly the target; choose among %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 is taken as the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lists %1 graphs, but %2 lists %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file of the collection is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this edge names a node that graph %1, with %2 nodes, does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more lines than the %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends after %1 entries, but there are %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds several collections (%1); open one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In column %1, labels that differ only in letter case are taken as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes %1 and %2 differ only in letter case, and are kept apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs without nodes, whose fingerprints are zero: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs without edges: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pair of nodes is joined. A threshold, a density or the top k edges would bring out structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not train, validation or test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 names more than %2 folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds several splits; name the folder of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the number of a graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a split needs graphs to train on and graphs to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph %1 is out of range: the collection has graphs 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph %1 is listed twice in one split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no column, file or folder with a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has too many attributes that are nearly always empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 different attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number, as the rest of column %2 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in column %1 it is unclear whether commas mark fractions or thousands; write decimal points and no commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one whole number, but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected two node ids, but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line has %1 values, but the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph id %1 is out of range: graphs count 1, 2, 3 and so on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file lists no nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 is out of range: the graph indicator lists nodes 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this edge joins node %1 of graph %2 to node %3 of graph %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file seems cut short: it ends in the middle of a graph whose edges, unlike all before, are not listed in both directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 node attributes are drawn as coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges kept as the heaviest: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a negative or non-finite weight has no heat kernel. Ignore the weights (--weights off), drop those edges (--negative drop) or take absolute values (--negative absolute)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative weights set to zero: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative weights made positive: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Non-finite weights set to zero: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a threshold must not be negative, a density lies between 0 and 1, and top k is at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its edges have no weights to choose the heaviest by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pooled fingerprint has no histogram cells to explain; train a histogram method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Heatprint model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training module could not be loaded (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no CUDA device can be used: it takes an NVIDIA driver and the CUDA build of LibTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s bins or weights do not fit its recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model knows none of the node labels in %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no signal for these labels of %1, which count as none of the others: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes without a value of %1, taken as the training mean or as no label: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained with edge weights, and these graphs have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model was trained without edge weights, and these graphs have some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bins of %2 points would need more than %3 weights; use fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s weights %1 do not fit its recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU ran out of memory; try a smaller batch, fewer bins or points, or the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphs have changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these columns have changed or gone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Heatprint project, or it is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run in it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1-NN has no validation graphs for a grid search to choose on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grid search varies bins and the learning rate, and a pooled fingerprint has neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grid may have at most %1 combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 bins of width %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rate %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, not at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range must run from a smaller number to a larger one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rectangular bins have no gradient, so they cannot be learnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no method %1; a method is one of %2, alone or followed by one of %3, or one of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exact spectrum is for components of up to %1 nodes, and one has %2; choose auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refining the estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eigensolver did not converge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding eigenvalues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eigensolver did not converge in %1 rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eigenvalues are found for components of up to %1 nodes, and one has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taylor&apos;s series, which holds only for small t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpolated between the ends of the spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated from random probes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the font size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many; lower the resolution, or export PDF or SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>look-alikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::AboutDialog</name>
    <message>
        <source>About Heatprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Papers to cite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Autosave</name>
    <message>
        <source>Autosaving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work is not being autosaved. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::BinsForm</name>
    <message>
        <source>All channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the bins of every channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the bins of the selected channel only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangular: each node counts in one bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian: a node also counts in the bins nearby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silverman: wider, and dips below zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly over a range, at the components of a Gaussian mixture, or evenly over ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bin&apos;s width, as a multiple of the spacing between bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where uniform bins begin; clear it for the automatic range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where uniform bins end; clear it for the automatic range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts keep a graph&apos;s size, unit sums drop it, and logarithms temper it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same bins at every point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit one set of bins to a whole channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn the bins in training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the bins&apos; centres and widths with the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method pools over nodes and trains without bins. Edit them to use them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the number of bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the learning of bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Card</name>
    <message>
        <source>Export or copy this figure, or its numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::CatalogueDialog</name>
    <message>
        <source>Download a benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well-known collections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of any collection in TUDataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From TUDataset (Morris et al., 2020). Pick one, or type any other of its names.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::CollectionPanel</name>
    <message>
        <source>Click classes to list only their graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions on any column, such as: nodes &gt; 20, correct = no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter, such as nodes &gt; 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about look-alikes, and what the import changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 listed, %2 selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ColumnPlot</name>
    <message>
        <source>bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>learnt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Commands</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ope&amp;n Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Download a Benchmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Graphs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict with the Selected &amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Predict with a Saved Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Predictions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a finished protocol this fits a final model on all labelled graphs; after a stop it saves the best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command that repeats the selected run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open graphs or a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a collection&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GraphML (*.graphml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TUDataset folder (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node-link JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of edges (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph6 (*.g6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the selected graphs: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict with a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Comparison</name>
    <message>
        <source>Comparing graphs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ContactSheet</name>
    <message>
        <source>%1; bins run up, points across</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::CurrentGraph</name>
    <message>
        <source>Laying out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing classes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Document</name>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ExplainPage</name>
    <message>
        <source>The class that the evidence is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells behind this graph&apos;s prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean over graphs of the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red cells and nodes speak for the class, and blue ones against it. A cell&apos;s evidence is shared among the nodes that it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels, by their share of the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a histogram method, or apply a saved model from the Model menu, to see what drives its predictions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the predicted class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with probability %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1 (model %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence against and for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contribution to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes of graph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence against and for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Exploration</name>
    <message>
        <source>Fingerprints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::FigureDialog</name>
    <message>
        <source>Tick the panels, and drag them into order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter each scale or class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a lettered panel of each part of a view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a sweep of the scale as numbered files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF, SVG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Numbers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the numbers behind each panel as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command that draws this figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these panels as they are, to set them beside later ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at %3% of that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is %1 pt, so that all labels fit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::FigureExport</name>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All &amp;Figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view has nothing to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save numbered frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept. Change the view and export again to set the two side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::FingerprintForm</name>
    <message>
        <source>How each node is described</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first time or frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last time or frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times or frequencies are sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest walk, or the number of wavelet scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers at each node that the fingerprint starts from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the nodes&apos; values become the graph&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic is exact, but estimates large components. The last two give only traces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::GraphPane</name>
    <message>
        <source>Laying out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the trace by nothing, by that of the empty graph, or by that of the complete graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>÷ complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace ÷ complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taylor, small t only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interpolated, with bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What colours the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay out in three dimensions; drag to turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each node&apos;s label or name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x, y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the nodes at the file&apos;s coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the graph (F). Drag to pan, scroll to zoom, Shift-drag to select a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one colour range for all scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the graph at four scales side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract the classes&apos; common trace, to see at which times they differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a unit of heat on a node and let it spread along the edges for a time t. The heat kernel says how much has then reached each node. What a node retains describes its neighbours at short times, and the whole graph at long ones. The trace is the sum of that over all nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at four scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines are each class&apos;s median; bands run from its 10th to its 90th percentile. Click to set the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::GraphTable</name>
    <message>
        <source>Drawing thumbnails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::GraphView</name>
    <message>
        <source>This graph has no nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some edges are drawn; zoom in for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenGL: large graphs are drawn with fewer edges.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::HistogramPane</name>
    <message>
        <source>Whose histogram to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection&apos;s mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class to subtract from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class to subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide each graph&apos;s counts by its size, which raw counts mostly measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the channels by how well their best cell separates the classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen bin&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen bin&apos;s width, σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back this channel&apos;s bins that were moved by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fingerprint gives every node some curves, such as the heat that it retains over time. Each kind of curve is a channel, and each place along it a point. A channel&apos;s histogram counts, at every point, how many nodes have a value in each bin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary bin counts a node either fully or not at all. A fuzzy bin is a smooth bump with a centre and a width: a node counts most at the centre and less further out, so a small change in the graph makes only a small change in the histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All channels, with their best separation. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All channels. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ImagePlot</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ImportDialog</name>
    <message>
        <source>The format, where name and content do not tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of an edge table that says which graph an edge is in, by name or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether edges have weights, and from which attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat cannot spread along a negative weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop those edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take absolute values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation matrices join every pair; keep the strongest edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a weight of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a density of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node&apos;s top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least weight, the share of all pairs, or the edges for each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table whose rows name the graphs and give their labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked attributes combine into the one label of a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph ids in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beginning of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the import merged, dropped or assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be opened this way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs: %1   Nodes: %2   Edges: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Importer</name>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Job</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::MainWindow</name>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For figures with no display, see heatprint figure --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project; or a file, folder or archive, several files, sample:NAME, or tu:NAME to download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What Does This Page Show?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Heatprint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::MapPane</name>
    <message>
        <source>What graphs are compared by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two directions of most variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps neighbours together; distances between groups mean little</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What colours the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing thumbnails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model&apos;s hidden layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the map (F). Drag a lasso to select, Shift-drag to pan, scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is a graph. Its signature is a list of numbers that does not depend on how its nodes are numbered, and graphs with similar signatures lie close together. Drag a lasso around points to select them in every view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (grey: set aside)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UMAP %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PC %1 (%2%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph %1
%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Mapping</name>
    <message>
        <source>Signatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Pages</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::PairPane</name>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Euclidean distance between the traces, and NetLSD&apos;s lower bound on the Gromov–Wasserstein distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the scale at which the traces differ most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two graphs, or one and a similar one from the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat retained at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave at its source at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance %1, lower bound %2; they differ most at t = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their traces are the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (estimates)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave traces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Prediction</name>
    <message>
        <source>Predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads work at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that caches take; what does not fit is computed again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start. German and Chinese are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectActions</name>
    <message>
        <source>&amp;Save Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects (*.heatprint)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this work as a project? Runs under way will go on from their last finished fold when you open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this work as a project? It keeps the recipe, the views, and the runs with their models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate &amp;Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use It Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you use it anyway, the runs keep their curves and models, but are no longer linked to its graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heatprint did not close properly. Recover the unsaved work of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectKeeper</name>
    <message>
        <source>Opening the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data in %1 is not what the project was saved with: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s data cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ProtocolForm</name>
    <message>
        <source>How graphs are split into training, validation and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the protocol is repeated with other splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs that agree in this stay on one side of every split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most passes over the training graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate; by default 0.0001 for classes and 0.001 for a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the splits and the training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weigh each class by the inverse of its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder with train, valid and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holdout, 65:15:20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split from a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::QueueDialog</name>
    <message>
        <source>Each ticked recipe becomes a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers of bins to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widths to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rates to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every combination is trained in every fold, and each fold tests the one with its lowest validation loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silverman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in the recipe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::RecentMenu</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::RecipePanel</name>
    <message>
        <source>The paper&apos;s methods, and other named recipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this recipe as a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train this recipe in the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five-fold cross-validation of a linear model on this recipe, beside one that knows only each graph&apos;s number of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the best cell separates the classes once size is accounted for, from 0 to 1. Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a fifth aside for testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning by eye leaks labels into the choice. These graphs stay out of class views and scores, and test an edited recipe fairly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change what is set aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from size alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear probe, accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear probe, R²</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::RunList</name>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished in %1 on the %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped; best model kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 folds, %3 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked runs are drawn beside the selected one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::SimilarList</name>
    <message>
        <source>Similar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest neighbours of the selected graph. Click one to compare, or double-click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphs farthest from their five nearest neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which graph of the file, counting from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similar graphs or outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the graphs here that are nearest to one in another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find graphs similar to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to graph %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::StartPage</name>
    <message>
        <source>Drawing samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a collection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download a benchmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heatprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop files here: edge lists, matrices, GraphML, SMILES, SDF, TUDataset and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel this job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs under way: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::StyleForm</name>
    <message>
        <source>Usual sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the text on the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resolution of a PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many panels stand side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour map; differences keep their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viridis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cividis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A white background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transparent background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each panel&apos;s title above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::TargetCombo</name>
    <message>
        <source>The column to tell apart and predict, and whether it is a class or a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::TrainPage</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume the selected run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the selected run, and keep its best model so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected run and its models from the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each cell as a share of its true class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True against false positives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are the true classes and columns the predicted ones. A fold shows its validation graphs until it ends, and then its test graphs. Click a cell to select its graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue several…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue several recipes, or a grid search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Train to run the recipe on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before its first epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first epoch…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This method is fitted in one step, without epochs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against true, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROC, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision and recall, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A final model trains on every graph, so it has no test.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>heatprint::Training</name>
    <message>
        <source>Saving the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>,</source>
        <extracomment>Stands between thousands. It must not look like a decimal mark, so use a narrow space where a comma is one.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
