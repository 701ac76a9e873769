<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>HistogramContent</name>
    <message>
        <source>Computing…</source>
        <translation>Berechne…</translation>
    </message>
    <message>
        <source>Select graphs in the table to see their mean. Those set aside do not count.</source>
        <translation>Wählen Sie Graphen in der Tabelle, um ihr Mittel zu sehen. Zurückgelegte zählen nicht mit.</translation>
    </message>
    <message>
        <source>This view compares classes, and needs a target with 2 to %1 of them.</source>
        <translation>Diese Ansicht vergleicht Klassen und braucht eine Zielgröße mit 2 bis %1 Klassen.</translation>
    </message>
    <message>
        <source>Comparing classes…</source>
        <translation>Vergleiche Klassen…</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>count per node</source>
        <translation>Anzahl je Knoten</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>share of count</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>log count</source>
        <translation>log. Anzahl</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Sample of %1 graphs</source>
        <translation>Stichprobe von %1 Graphen</translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation>%1 Graphen</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>bin number</source>
        <translation>Bin-Nummer</translation>
    </message>
    <message>
        <source>bin centre</source>
        <translation>Bin-Mitte</translation>
    </message>
    <message>
        <source>bin centre, rank</source>
        <translation>Bin-Mitte, Rang</translation>
    </message>
    <message>
        <source>%1, scaled by tile</source>
        <translation>%1, je Kachel skaliert</translation>
    </message>
    <message>
        <source>value at a node</source>
        <translation>Wert am Knoten</translation>
    </message>
    <message>
        <source>rank of a node&apos;s value</source>
        <translation>Rang des Knotenwerts</translation>
    </message>
    <message>
        <source>%1% of values lie outside the range</source>
        <translation>%1% der Werte liegen außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>%1% of this channel&apos;s values lie outside the range</source>
        <translation>%1% der Werte dieses Kanals liegen außerhalb des Bereichs</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Heat retained</source>
        <translation>Restwärme</translation>
    </message>
    <message>
        <source>Heat from nodes</source>
        <translation>Wärme ab Knoten</translation>
    </message>
    <message>
        <source>Wave at source</source>
        <translation>Welle an Quelle</translation>
    </message>
    <message>
        <source>Wave from nodes</source>
        <translation>Welle ab Knoten</translation>
    </message>
    <message>
        <source>Fingerprint value</source>
        <translation>Fingerabdruckwert</translation>
    </message>
    <message>
        <source>Weight in bin</source>
        <translation>Gewicht im Bin</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>From the busiest node. Click another, or Ctrl-click several.</source>
        <translation>Vom Knoten höchsten Grades. Klick wählt einen anderen, Strg-Klick mehrere.</translation>
    </message>
    <message>
        <source>Click a cell of the histogram.</source>
        <translation>Klicken Sie auf eine Zelle des Histogramms.</translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation>%1, Schätzung ± %2%</translation>
    </message>
    <message>
        <source>%1, estimate ± %2</source>
        <translation>%1, Schätzung ± %2</translation>
    </message>
    <message>
        <source>heat retained at %1</source>
        <translation>Restwärme bei %1</translation>
    </message>
    <message>
        <source>heat at %1</source>
        <translation>Wärme bei %1</translation>
    </message>
    <message>
        <source>wave at its source at %1</source>
        <translation>Welle an der Quelle bei %1</translation>
    </message>
    <message>
        <source>wave at %1</source>
        <translation>Welle bei %1</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>weight in bin %1 of %2</source>
        <translation>Gewicht in Bin %1 von %2</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>FEATHER, ranked</source>
        <translation>FEATHER, Ränge</translation>
    </message>
    <message>
        <source>Heat, ranked</source>
        <translation>Wärme, Ränge</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>All Files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%1: %2 graphs, %3 nodes and %4 edges.</source>
        <translation>%1: %2 Graphen, %3 Knoten und %4 Kanten.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Data and target</source>
        <translation>Daten und Zielgröße</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>All scores</source>
        <translation>Alle Kennzahlen</translation>
    </message>
    <message>
        <source>Nothing has been trained.</source>
        <translation>Es wurde nichts trainiert.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
</context>
<context>
    <name>RunCharts</name>
    <message>
        <source>epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>training graphs, each left out</source>
        <translation>Trainingsgraphen, jeweils ausgelassen</translation>
    </message>
    <message>
        <source>%1, each left out</source>
        <translation>%1, jeweils ausgelassen</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>share of row</source>
        <translation>Zeilenanteil</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>%1: AP %2</source>
        <translation>%1: AP %2</translation>
    </message>
    <message>
        <source>%1: AUC %2</source>
        <translation>%1: AUC %2</translation>
    </message>
    <message>
        <source>true %1</source>
        <translation>%1 (wahr)</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>test graphs of all repeats</source>
        <translation>Testgraphen aller Runden</translation>
    </message>
    <message>
        <source>validation graphs</source>
        <translation>Validierungsgraphen</translation>
    </message>
    <message>
        <source>test and validation graphs</source>
        <translation>Test- und Validierungsgraphen</translation>
    </message>
    <message>
        <source>test and left-out training graphs</source>
        <translation>Test- und ausgelassene Trainingsgraphen</translation>
    </message>
    <message>
        <source>test graphs</source>
        <translation>Testgraphen</translation>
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
        <translation>%1 aus</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The run failed, and has no result.</source>
        <translation>Der Lauf ist fehlgeschlagen und hat kein Ergebnis.</translation>
    </message>
    <message>
        <source>Test: %1.</source>
        <translation>Test: %1.</translation>
    </message>
    <message>
        <source>Test, of the folds so far: %1.</source>
        <translation>Test, bisherige Folds: %1.</translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>Zurückgelegt: %1.</translation>
    </message>
    <message>
        <source>Most folds chose %1.</source>
        <translation>Die meisten Folds wählten %1.</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Zurückgelegt: %1</translation>
    </message>
    <message>
        <source>one fold&apos;s model</source>
        <translation>das Modell eines Folds</translation>
    </message>
    <message>
        <source>an unfinished model</source>
        <translation>ein unfertiges Modell</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Summarising…</source>
        <translation>Fasse zusammen…</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>edge %1</source>
        <translation>Kante %1</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Unused columns: %1</source>
        <translation>Ungenutzte Spalten: %1</translation>
    </message>
    <message>
        <source>Nodes: %1
Edges: %2
Components: %3</source>
        <translation>Knoten: %1
Kanten: %2
Komponenten: %3</translation>
    </message>
    <message>
        <source>Nodes: %1 to %2, median %3</source>
        <translation>Knoten: %1 bis %2, Median %3</translation>
    </message>
    <message>
        <source>Not connected: %1 graphs</source>
        <translation>Unzusammenhängend: %1 Graphen</translation>
    </message>
    <message>
        <source>Look-alikes: %1 graphs</source>
        <translation>Doppelgänger: %1 Graphen</translation>
    </message>
    <message>
        <source>Look-alikes: %1 agree, %2 conflict</source>
        <translation>Doppelgänger: %1 einig, %2 uneinig</translation>
    </message>
    <message>
        <source>Graphs: %1. Nodes: %2. Edges: %3.</source>
        <translation>Graphen: %1. Knoten: %2. Kanten: %3.</translation>
    </message>
    <message>
        <source>Look-alikes have the same Weisfeiler–Leman hash, weights and inputs included, and are most likely isomorphic. %1 graphs are distinct. The %2 look-alikes that agree in their label would inflate the scores if they fell on both sides of a split, so by default they are kept together.</source>
        <translation>Doppelgänger haben denselben Weisfeiler–Leman-Hash, Gewichte und Eingaben eingeschlossen, und sind höchstwahrscheinlich isomorph. %1 Graphen sind verschieden. Die %2 Doppelgänger mit gleichem Label würden die Ergebnisse schönen, wenn sie auf beide Seiten eines Splits fielen; deshalb bleiben sie standardmäßig zusammen.</translation>
    </message>
    <message>
        <source>The %1 whose labels conflict cap the accuracy at %2.</source>
        <translation>Die %1 mit widersprüchlichen Labels begrenzen die Genauigkeit auf %2.</translation>
    </message>
    <message>
        <source>Graph columns not in use: %1.</source>
        <translation>Ungenutzte Graphspalten: %1.</translation>
    </message>
    <message>
        <source>Edges have weights from %1 to %2.</source>
        <translation>Die Kanten haben Gewichte von %1 bis %2.</translation>
    </message>
    <message>
        <source>The import changed nothing.</source>
        <translation>Der Import hat nichts verändert.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>This run was trained on other data than is open now.</source>
        <translation>Dieser Lauf wurde auf anderen als den geöffneten Daten trainiert.</translation>
    </message>
    <message>
        <source>For a final model, add --save to the command of the run that it came from.</source>
        <translation>Für ein finales Modell ergänzen Sie --save im Befehl des Laufs, aus dem es stammt.</translation>
    </message>
    <message>
        <source>No command compares a graph from another file.</source>
        <translation>Kein Befehl vergleicht einen Graphen aus einer anderen Datei.</translation>
    </message>
    <message>
        <source>Save the project first: this figure depends on a run or on import options.</source>
        <translation>Speichern Sie zuerst das Projekt: Diese Abbildung hängt von einem Lauf oder von Importoptionen ab.</translation>
    </message>
    <message>
        <source>no graph of this collection is labelled with that class</source>
        <translation>kein Graph dieser Sammlung hat diese Klasse als Label</translation>
    </message>
    <message>
        <source>A command draws the views as they are now, so it cannot include kept panels.</source>
        <translation>Ein Befehl zeichnet die Ansichten, wie sie jetzt sind, und kann daher keine gemerkten Teilbilder enthalten.</translation>
    </message>
    <message>
        <source>this file exists; choose another name</source>
        <translation>diese Datei existiert bereits; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .pdf, .svg, .png or .csv</source>
        <translation>der Name einer Abbildung muss auf .pdf, .svg, .png oder .csv enden</translation>
    </message>
    <message>
        <source>this view can be swept in at most %1 frames</source>
        <translation>diese Ansicht lässt sich in höchstens %1 Einzelbildern durchlaufen</translation>
    </message>
    <message>
        <source>Train a histogram method, or apply a saved model, to map its hidden layer.</source>
        <translation>Trainieren Sie eine Histogrammmethode oder wenden Sie ein gespeichertes Modell an, um dessen verborgene Schicht als Karte zu sehen.</translation>
    </message>
    <message>
        <source>the run ended before it had a model to save</source>
        <translation>der Lauf endete, bevor es ein Modell zum Speichern gab</translation>
    </message>
    <message>
        <source>%1 is not a usable number</source>
        <translation>%1 ist keine verwendbare Zahl</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Bilde Cluster</translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation>Ordne Ausreißer</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Suche Nachbarn</translation>
    </message>
    <message>
        <source>Running UMAP</source>
        <translation>Berechne UMAP</translation>
    </message>
    <message>
        <source>UMAP failed (%1)</source>
        <translation>UMAP ist fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>Placing graphs</source>
        <translation>Platziere Graphen</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>some signatures are too large to compare</source>
        <translation>einige Signaturen sind zu groß für einen Vergleich</translation>
    </message>
    <message>
        <source>Distances are along %1 principal axes, which hold %2% of the variance.</source>
        <translation>Die Abstände gelten entlang von %1 Hauptachsen, die %2% der Varianz erfassen.</translation>
    </message>
    <message>
        <source>Not exact for %1 of %2 graphs: %3.</source>
        <translation>Nicht exakt für %1 von %2 Graphen: %3.</translation>
    </message>
    <message>
        <source>the loss stopped being a finite number in epoch %1; lower the learning rate, or use unit or log scaling</source>
        <translation>der Verlust war in Epoche %1 keine endliche Zahl mehr; senken Sie die Lernrate oder skalieren Sie auf Summe 1 oder logarithmisch</translation>
    </message>
    <message>
        <source>Fitted on all labelled graphs, so none is left to test it on.</source>
        <translation>An alle gelabelten Graphen angepasst, daher bleibt keiner zum Testen.</translation>
    </message>
    <message>
        <source>%1 random 65:15:20 splits</source>
        <translation>%1 zufällige 65:15:20-Splits</translation>
    </message>
    <message>
        <source>The split in %1</source>
        <translation>Der Split in %1</translation>
    </message>
    <message>
        <source>%1 × %2-fold cross-validation</source>
        <translation>%1 × %2-fache Kreuzvalidierung</translation>
    </message>
    <message>
        <source>%1-fold cross-validation</source>
        <translation>%1-fache Kreuzvalidierung</translation>
    </message>
    <message>
        <source>%1, grouped by %2</source>
        <translation>%1, gruppiert nach %2</translation>
    </message>
    <message>
        <source>%1, on the four fifths seen while tuning by hand. The fifth that was set aside is the unbiased test.</source>
        <translation>%1, auf den vier Fünfteln, die beim Abstimmen von Hand sichtbar waren. Das zurückgelegte Fünftel ist der unverzerrte Test.</translation>
    </message>
    <message>
        <source>%1. The recipe was tuned by hand with test graphs in view, so these figures may flatter it.</source>
        <translation>%1. Das Rezept wurde von Hand mit Blick auf Testgraphen abgestimmt; diese Zahlen können daher zu günstig sein.</translation>
    </message>
    <message>
        <source>%1, on all labelled graphs.</source>
        <translation>%1, auf allen gelabelten Graphen.</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2%</translation>
    </message>
    <message>
        <source>%1 labelled graphs are too few, or in too few groups, to fill %2 splits with graphs to train, validate and test</source>
        <translation>%1 gelabelte Graphen sind zu wenige oder in zu wenigen Gruppen, um %2 Splits mit Graphen für Training, Validierung und Test zu füllen</translation>
    </message>
    <message>
        <source>no graph has a label, so there is nothing to learn</source>
        <translation>kein Graph hat ein Label, also gibt es nichts zu lernen</translation>
    </message>
    <message>
        <source>there is only one class, %1; training needs at least two</source>
        <translation>es gibt nur eine Klasse, %1; das Training braucht mindestens zwei</translation>
    </message>
    <message>
        <source>every graph has the same target, %1</source>
        <translation>alle Graphen haben denselben Zielwert, %1</translation>
    </message>
    <message>
        <source>column %1 has %2 classes, and the limit is %3</source>
        <translation>Spalte %1 hat %2 Klassen, die Grenze liegt bei %3</translation>
    </message>
    <message>
        <source>Placing bins</source>
        <translation>Platziere Bins</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>Berechne Sonde</translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation>Vergleiche Klassen</translation>
    </message>
    <message>
        <source>there is no graph to export</source>
        <translation>es gibt keinen Graphen zum Exportieren</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This format has no place for: %1.</source>
        <translation>Dieses Format hat keinen Platz für: %1.</translation>
    </message>
    <message>
        <source>graphs without nodes</source>
        <translation>Graphen ohne Knoten</translation>
    </message>
    <message>
        <source>graph6 is for graphs of up to %1 nodes</source>
        <translation>graph6 ist für Graphen mit bis zu %1 Knoten gedacht</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>it exists already, and would not be overwritten; choose a new folder</source>
        <translation>existiert bereits und wird nicht überschrieben; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>a TUDataset cannot end in a graph without nodes</source>
        <translation>ein TUDataset kann nicht mit einem Graphen ohne Knoten enden</translation>
    </message>
    <message>
        <source>cannot write the file (%1)</source>
        <translation>die Datei kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>Zeit t</translation>
    </message>
    <message>
        <source>heat retained</source>
        <translation>Restwärme</translation>
    </message>
    <message>
        <source>wave at its source</source>
        <translation>Welle an der Quelle</translation>
    </message>
    <message>
        <source>%1, diffused</source>
        <translation>%1, diffundiert</translation>
    </message>
    <message>
        <source>heat in large components is estimated, with a median error of at most 4%</source>
        <translation>Wärme in großen Komponenten wird geschätzt, mit einem Medianfehler von höchstens 4%</translation>
    </message>
    <message>
        <source>waves in large components are estimated, with a median error of at most 0.03</source>
        <translation>Wellen in großen Komponenten werden geschätzt, mit einem Medianfehler von höchstens 0.03</translation>
    </message>
    <message>
        <source>Heat (NetLSD)</source>
        <translation>Wärme (NetLSD)</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Wave (NetLSD)</source>
        <translation>Welle (NetLSD)</translation>
    </message>
    <message>
        <source>frequency θ</source>
        <translation>Frequenz θ</translation>
    </message>
    <message>
        <source>%1, %2, 1 step</source>
        <translation>%1, %2, 1 Schritt</translation>
    </message>
    <message>
        <source>%1, %2, %3 steps</source>
        <translation>%1, %2, %3 Schritte</translation>
    </message>
    <message>
        <source>FEATHER</source>
        <translation>FEATHER</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Frequenzen</translation>
    </message>
    <message>
        <source>the edge weights span too many orders of magnitude for FGSD</source>
        <translation>die Kantengewichte umfassen zu viele Größenordnungen für FGSD</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>FGSD compares all pairs of nodes, and takes graphs of up to %1; one has %2</source>
        <translation>FGSD vergleicht alle Knotenpaare und erlaubt Graphen mit bis zu %1 Knoten; einer hat %2</translation>
    </message>
    <message>
        <source>FGSD</source>
        <translation>FGSD</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>eccentricity in large components is a lower bound</source>
        <translation>die Exzentrizität in großen Komponenten ist eine untere Schranke</translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and has no values at nodes for a histogram</source>
        <translation>%1 beschreibt einen ganzen Graphen und hat keine Knotenwerte für ein Histogramm</translation>
    </message>
    <message>
        <source>the spectrum %1 gives only traces, and no values at nodes</source>
        <translation>das Spektrum %1 liefert nur Spuren und keine Knotenwerte</translation>
    </message>
    <message>
        <source>there is no fingerprint %1, only %2</source>
        <translation>es gibt keinen Fingerabdruck %1, nur %2</translation>
    </message>
    <message>
        <source>a fingerprint has from 1 to %1 points</source>
        <translation>ein Fingerabdruck hat 1 bis %1 Punkte</translation>
    </message>
    <message>
        <source>interpolation takes from 1 to %1 eigenvalues from each end</source>
        <translation>die Interpolation nimmt 1 bis %1 Eigenwerte von jedem Ende</translation>
    </message>
    <message>
        <source>%1 describes a whole graph, and takes no signals or pooling</source>
        <translation>%1 beschreibt einen ganzen Graphen und kennt weder Signale noch Pooling</translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, with the smaller end first</source>
        <translation>%1 muss zwischen %2 und %3 liegen, der kleinere Wert zuerst</translation>
    </message>
    <message>
        <source>%1 takes from %2 to %3 steps</source>
        <translation>%1 erlaubt %2 bis %3 Schritte</translation>
    </message>
    <message>
        <source>%1 needs at least one signal</source>
        <translation>%1 braucht mindestens ein Signal</translation>
    </message>
    <message>
        <source>this fingerprint has %1 values for each node, and must have from 1 to %2</source>
        <translation>dieser Fingerabdruck hat %1 Werte je Knoten, erlaubt sind 1 bis %2</translation>
    </message>
    <message>
        <source>statistic</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>the data has changed since the benchmark was planned; start it again</source>
        <translation>die Daten haben sich seit der Planung des Benchmarks geändert; starten Sie ihn neu</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, seed %2.</source>
        <translation>%1, Seed %2.</translation>
    </message>
    <message>
        <source>%1, seed %2 (%3).</source>
        <translation>%1, Seed %2 (%3).</translation>
    </message>
    <message>
        <source>Each cell has the mean and deviation over the same folds. Bold is the best, and * is behind it at p &lt; 0.05 by the corrected resampled t-test with Holm&apos;s adjustment.</source>
        <translation>Jede Zelle zeigt Mittel und Streuung über dieselben Folds. Fett ist das Beste, und * liegt mit p &lt; 0.05 dahinter, nach dem korrigierten Resampling-t-Test mit Holm-Korrektur.</translation>
    </message>
    <message>
        <source>%1 was tuned by hand with test graphs in view, which may flatter it.</source>
        <translation>%1 wurde mit Blick auf Testgraphen von Hand abgestimmt, was das Ergebnis schönen kann.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Seconds for all folds</source>
        <translation>Sekunden für alle Folds</translation>
    </message>
    <message>
        <source>Seconds for an epoch</source>
        <translation>Sekunden je Epoche</translation>
    </message>
    <message>
        <source>Seconds outside epochs</source>
        <translation>Sekunden außerhalb der Epochen</translation>
    </message>
    <message>
        <source>Seconds for 500 epochs, projected</source>
        <translation>Sekunden für 500 Epochen, hochgerechnet</translation>
    </message>
    <message>
        <source>Peak memory, MB</source>
        <translation>Spitzenspeicher, MB</translation>
    </message>
    <message>
        <source>Peak GPU memory, MB</source>
        <translation>GPU-Spitzenspeicher, MB</translation>
    </message>
    <message>
        <source>all graphs have the same number of cliques; ask for more graphs</source>
        <translation>alle Graphen haben gleich viele Cliquen; fordern Sie mehr Graphen an</translation>
    </message>
    <message>
        <source>the study&apos;s regular graphs have 8, 10, 12, 14, 16 or 18 nodes</source>
        <translation>die regulären Graphen der Studie haben 8, 10, 12, 14, 16 oder 18 Knoten</translation>
    </message>
    <message>
        <source>The histogram paper&apos;s Table 1</source>
        <translation>Tabelle 1 des Histogramm-Artikels</translation>
    </message>
    <message>
        <source>31 methods on nine collections, which it downloads. That is days of work for one CPU.</source>
        <translation>31 Methoden auf neun Sammlungen, die heruntergeladen werden. Eine CPU braucht dafür Tage.</translation>
    </message>
    <message>
        <source>Cliques in regular graphs</source>
        <translation>Cliquen in regulären Graphen</translation>
    </message>
    <message>
        <source>Table 2: which methods can count what message passing cannot see. Hours on a CPU.</source>
        <translation>Tabelle 2: Welche Methoden zählen, was Message Passing nicht sieht. Stunden auf einer CPU.</translation>
    </message>
    <message>
        <source>Time and memory by graph size</source>
        <translation>Zeit und Speicher nach Graphgröße</translation>
    </message>
    <message>
        <source>Three epochs on random graphs of 16 to 256 nodes. Hours on a CPU.</source>
        <translation>Drei Epochen auf Zufallsgraphen mit 16 bis 256 Knoten. Stunden auf einer CPU.</translation>
    </message>
    <message>
        <source>Graphs with communities</source>
        <translation>Graphen mit Communitys</translation>
    </message>
    <message>
        <source>NetLSD&apos;s study: block models against chance, by the nearest neighbour. Minutes.</source>
        <translation>Die NetLSD-Studie: Blockmodelle gegen Zufall, mit dem nächsten Nachbarn. Minuten.</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in one of %1</source>
        <translation>der Name der Ausgabe muss auf eines von %1 enden</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>Schwelle %1</translation>
    </message>
    <message>
        <source>The file declares its edges directed; their direction is dropped.</source>
        <translation>Die Datei erklärt ihre Kanten für gerichtet; die Richtung entfällt.</translation>
    </message>
    <message>
        <source>this row could be an edge, or the numbers of nodes and edges; say whether it is a header</source>
        <translation>diese Zeile könnte eine Kante oder die Zahl der Knoten und Kanten sein; geben Sie an, ob sie eine Kopfzeile ist</translation>
    </message>
    <message>
        <source>this square of numbers could be an adjacency matrix or a list of edges; say which</source>
        <translation>dieses Zahlenquadrat könnte eine Adjazenzmatrix oder eine Kantenliste sein; geben Sie an, was es ist</translation>
    </message>
    <message>
        <source>a matrix must be square, and this has %1 rows of %2 cells; is it cut short, or a table of edges?</source>
        <translation>eine Matrix muss quadratisch sein, diese hat aber %1 Zeilen mit %2 Zellen; ist sie abgeschnitten oder eine Kantentabelle?</translation>
    </message>
    <message>
        <source>it has %1 rows for %2 graphs, so it cannot be joined by row</source>
        <translation>sie hat %1 Zeilen für %2 Graphen und lässt sich daher nicht zeilenweise verknüpfen</translation>
    </message>
    <message>
        <source>no column names the graphs; say if the rows are in the graphs&apos; order</source>
        <translation>keine Spalte nennt die Graphen; geben Sie an, ob die Zeilen in der Reihenfolge der Graphen stehen</translation>
    </message>
    <message>
        <source>no column names the graphs, and the numbers in column %1 may fit them by chance; say how rows belong to graphs</source>
        <translation>keine Spalte nennt die Graphen, und die Zahlen in Spalte %1 passen vielleicht nur zufällig; geben Sie an, wie die Zeilen zu den Graphen gehören</translation>
    </message>
    <message>
        <source>no column names the graphs: there is no graph with the id %1, and the first is called %2</source>
        <translation>keine Spalte nennt die Graphen: Es gibt keinen Graphen mit der ID %1, und der erste heißt %2</translation>
    </message>
    <message>
        <source>there is no graph with the id %1: graphs count from 0, and this table from 1</source>
        <translation>es gibt keinen Graphen mit der ID %1: Graphen zählen ab 0, diese Tabelle ab 1</translation>
    </message>
    <message>
        <source>the key of the table of labels</source>
        <translation>der Schlüssel der Labeltabelle</translation>
    </message>
    <message>
        <source>The table of labels is joined by row, in the graphs&apos; order.</source>
        <translation>Die Labeltabelle ist zeilenweise verknüpft, in der Reihenfolge der Graphen.</translation>
    </message>
    <message>
        <source>The table of labels is joined on %1, taken as the graphs&apos; numbers from 0.</source>
        <translation>Die Labeltabelle ist über %1 verknüpft, gelesen als Nummern der Graphen ab 0.</translation>
    </message>
    <message>
        <source>The table of labels is joined on %1.</source>
        <translation>Die Labeltabelle ist über %1 verknüpft.</translation>
    </message>
    <message>
        <source>combines the features</source>
        <translation>fasst die Merkmale zusammen</translation>
    </message>
    <message>
        <source>Files skipped as Heatprint&apos;s own outputs: %1.</source>
        <translation>Als eigene Ausgaben von Heatprint übersprungene Dateien: %1.</translation>
    </message>
    <message>
        <source>writing it would replace input from %1; choose another name</source>
        <translation>das Schreiben würde Eingaben aus %1 ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>two outputs cannot be the same file</source>
        <translation>zwei Ausgaben können nicht dieselbe Datei sein</translation>
    </message>
    <message>
        <source>In column %1, %2 is taken as no value.</source>
        <translation>In Spalte %1 gilt %2 als fehlender Wert.</translation>
    </message>
    <message>
        <source>this file is read-only; choose another name</source>
        <translation>diese Datei ist schreibgeschützt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this method does not read it</source>
        <translation>diese Methode liest sie nicht</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>Kosten C</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>Normierung</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>some graphs lie so far from the training graphs that the model has no answer</source>
        <translation>einige Graphen liegen so weit von den Trainingsgraphen entfernt, dass das Modell keine Antwort hat</translation>
    </message>
    <message>
        <source>This is the model of one fold, fitted on part of the graphs, and no final model.</source>
        <translation>Dies ist das Modell eines Folds, an einen Teil der Graphen angepasst, und kein finales Modell.</translation>
    </message>
    <message>
        <source>This is the best model of a fit that did not finish, and no final model.</source>
        <translation>Dies ist das beste Modell einer nicht beendeten Anpassung und kein finales Modell.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>Klassen ausgleichen</translation>
    </message>
    <message>
        <source>the blended kernel is singular</source>
        <translation>der gemischte Kern ist singulär</translation>
    </message>
    <message>
        <source>ShortestPath compares all pairs of nodes, and takes graphs of up to %1; one has %2</source>
        <translation>ShortestPath vergleicht alle Knotenpaare und nimmt Graphen bis %1 Knoten; einer hat %2</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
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
        <translation>es gibt keine Metrik %1</translation>
    </message>
    <message>
        <source>One random 65:15:20 split</source>
        <translation>Eine zufällige Aufteilung 65:15:20</translation>
    </message>
    <message>
        <source>%1 would need about %2 GB of memory for %3, and there are %4 GB</source>
        <translation>%1 bräuchte für %3 etwa %2 GB Speicher, und es gibt %4 GB</translation>
    </message>
    <message>
        <source>Nodes without edges</source>
        <translation>Knoten ohne Kanten</translation>
    </message>
    <message>
        <source>time or frequency, by number</source>
        <translation>Zeit oder Frequenz, nach Nummer</translation>
    </message>
    <message>
        <source>FEATHER and heat</source>
        <translation>FEATHER und Wärme</translation>
    </message>
    <message>
        <source>NetSimile</source>
        <translation>NetSimile</translation>
    </message>
    <message>
        <source>Fingerprints</source>
        <translation>Fingerabdrücke</translation>
    </message>
    <message>
        <source>scattering coefficients</source>
        <translation>Scattering-Koeffizienten</translation>
    </message>
    <message>
        <source>coefficient</source>
        <translation>Koeffizient</translation>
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
        <translation>Scattering</translation>
    </message>
    <message>
        <source>labels and attributes</source>
        <translation>Labels und Attribute</translation>
    </message>
    <message>
        <source>log-degree</source>
        <translation>Log-Grad</translation>
    </message>
    <message>
        <source>clustering</source>
        <translation>Clusterkoeffizient</translation>
    </message>
    <message>
        <source>eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>there is no signal %1, only %2</source>
        <translation>es gibt kein Signal %1, nur %2</translation>
    </message>
    <message>
        <source>the nodes of %1 have no numeric attribute %2</source>
        <translation>die Knoten von %1 haben kein numerisches Attribut %2</translation>
    </message>
    <message>
        <source>the nodes of %1 have no labels named %2</source>
        <translation>die Knoten von %1 haben keine Labels namens %2</translation>
    </message>
    <message>
        <source>eigenvalue</source>
        <translation>Eigenwert</translation>
    </message>
    <message>
        <source>SF (eigenvalues)</source>
        <translation>SF (Eigenwerte)</translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not a number</source>
        <translation>Spalte %1 enthält %2, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>es gibt keine Spalte %1</translation>
    </message>
    <message>
        <source>could be a target</source>
        <translation>könnte eine Zielgröße sein</translation>
    </message>
    <message>
        <source>read for the model, the files hold other graphs than are open; open them again</source>
        <translation>für das Modell gelesen, enthalten die Dateien andere Graphen als die geöffneten; öffnen Sie sie erneut</translation>
    </message>
    <message>
        <source>there are no predictions to export</source>
        <translation>es gibt keine Vorhersagen zum Exportieren</translation>
    </message>
    <message>
        <source>%1 × %2 distances are more than the limit of %3; neighbours lists the nearest</source>
        <translation>%1 × %2 Abstände überschreiten die Grenze von %3; neighbours nennt die nächsten</translation>
    </message>
    <message>
        <source>The largest %1 is %2% of the trace.</source>
        <translation>Größter Wert (%1): %2% der Spur.</translation>
    </message>
    <message>
        <source>the matrix would take %1 GB, which is more than there is</source>
        <translation>die Matrix bräuchte %1 GB, mehr als vorhanden</translation>
    </message>
    <message>
        <source>%1 has no setting %2, so that is ignored.</source>
        <translation>%1 hat keine Einstellung %2; sie wird ignoriert.</translation>
    </message>
    <message>
        <source>Target %1 is left out: %2.</source>
        <translation>Die Zielgröße %1 entfällt: %2.</translation>
    </message>
    <message>
        <source>the model has no target %1, only %2</source>
        <translation>das Modell hat keine Zielgröße %1, nur %2</translation>
    </message>
    <message>
        <source>A constant guess scores %1.</source>
        <translation>Eine konstante Antwort erreicht %1.</translation>
    </message>
    <message>
        <source>Some folds lack a class, so all folds&apos; predictions are scored together for %1.</source>
        <translation>Einigen Folds fehlt eine Klasse; für %1 werden daher die Vorhersagen aller Folds gemeinsam bewertet.</translation>
    </message>
    <message>
        <source>Fitted by another version of Heatprint, whose numbers may differ: %1. Start the benchmark anew to fit them again.</source>
        <translation>Mit einer anderen Version von Heatprint angepasst, deren Zahlen abweichen können: %1. Starten Sie den Benchmark neu, um sie erneut anzupassen.</translation>
    </message>
    <message>
        <source>%1. With look-alikes kept together there are %2 groups; take fewer folds, or the group %3</source>
        <translation>%1. Bleiben Doppelgänger zusammen, gibt es %2 Gruppen; nehmen Sie weniger Folds oder die Gruppe %3</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Mittlere Präzision</translation>
    </message>
    <message>
        <source>%1 random 80:20 splits</source>
        <translation>%1 zufällige 80:20-Splits</translation>
    </message>
    <message>
        <source>%1, with validation grouped by %2</source>
        <translation>%1, Validierung gruppiert nach %2</translation>
    </message>
    <message>
        <source>%1, without groups as in the papers</source>
        <translation>%1, ohne Gruppen wie in den Veröffentlichungen</translation>
    </message>
    <message>
        <source>%1, with look-alikes kept together</source>
        <translation>%1, Doppelgänger bleiben zusammen</translation>
    </message>
    <message>
        <source>1-NN on %1</source>
        <translation>1-NN auf %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>weights from %1</source>
        <translation>Gewichte aus %1</translation>
    </message>
    <message>
        <source>density %1</source>
        <translation>Dichte %1</translation>
    </message>
    <message>
        <source>top %1 edges</source>
        <translation>%1 schwerste Kanten</translation>
    </message>
    <message>
        <source>Some folds lack a class, so the scores that need every class are measured on all folds together.</source>
        <translation>Einigen Folds fehlt eine Klasse; Kennzahlen, die jede Klasse brauchen, werden daher über alle Folds gemeinsam gemessen.</translation>
    </message>
    <message>
        <source>Some folds have only one value, so R² is measured on all folds together.</source>
        <translation>Einige Folds haben nur einen Wert; R² wird daher über alle Folds gemeinsam gemessen.</translation>
    </message>
    <message>
        <source>Average precision is that of class %1.</source>
        <translation>Die mittlere Präzision ist die der Klasse %1.</translation>
    </message>
    <message>
        <source>%1 learns from at most %2 of the training graphs.</source>
        <translation>%1 lernt aus höchstens %2 der Trainingsgraphen.</translation>
    </message>
    <message>
        <source>%1 does not use the edge weights.</source>
        <translation>%1 nutzt die Kantengewichte nicht.</translation>
    </message>
    <message>
        <source>Read with: %1.</source>
        <translation>Gelesen mit: %1.</translation>
    </message>
    <message>
        <source>weights on</source>
        <translation>mit Gewichten</translation>
    </message>
    <message>
        <source>weights off</source>
        <translation>ohne Gewichte</translation>
    </message>
    <message>
        <source>negative weights dropped</source>
        <translation>negative Gewichte verworfen</translation>
    </message>
    <message>
        <source>absolute weights</source>
        <translation>Beträge der Gewichte</translation>
    </message>
    <message>
        <source>node labels %1</source>
        <translation>Knotenlabels %1</translation>
    </message>
    <message>
        <source>labels from %1</source>
        <translation>Labels aus %1</translation>
    </message>
    <message>
        <source>joined by %1</source>
        <translation>verknüpft über %1</translation>
    </message>
    <message>
        <source>NA as text</source>
        <translation>NA als Text</translation>
    </message>
    <message>
        <source>letter case kept</source>
        <translation>Groß- und Kleinschreibung beachtet</translation>
    </message>
    <message>
        <source>gaps %1</source>
        <translation>Lücken %1</translation>
    </message>
    <message>
        <source>format %1</source>
        <translation>Format %1</translation>
    </message>
    <message>
        <source>with a header</source>
        <translation>mit Kopfzeile</translation>
    </message>
    <message>
        <source>without a header</source>
        <translation>ohne Kopfzeile</translation>
    </message>
    <message>
        <source>graphs by %1</source>
        <translation>Graphen nach %1</translation>
    </message>
    <message>
        <source>%1 %2 (constant guess %3)</source>
        <translation>%1 %2 (konstante Antwort %3)</translation>
    </message>
    <message>
        <source>%1 has no learning rate; that is for networks, such as FEATHER-G</source>
        <translation>%1 hat keine Lernrate; die gibt es für Netze wie FEATHER-G</translation>
    </message>
    <message>
        <source>%1 has no validation loss for a grid search to choose by</source>
        <translation>%1 hat keinen Validierungsverlust, nach dem eine Gittersuche wählen könnte</translation>
    </message>
    <message>
        <source>this method has no fingerprint to compare graphs by</source>
        <translation>diese Methode hat keinen Fingerabdruck, nach dem sich Graphen vergleichen ließen</translation>
    </message>
    <message>
        <source>%1 cannot be computed with the spectrum %2</source>
        <translation>%1 lässt sich nicht mit dem Spektrum %2 berechnen</translation>
    </message>
    <message>
        <source>First frequency</source>
        <translation>Erste Frequenz</translation>
    </message>
    <message>
        <source>Last frequency</source>
        <translation>Letzte Frequenz</translation>
    </message>
    <message>
        <source>edge weight</source>
        <translation>Kantengewicht</translation>
    </message>
    <message>
        <source>there are %1 counts of nodes, but %2 counts of edges</source>
        <translation>es gibt %1 Knotenzahlen, aber %2 Kantenzahlen</translation>
    </message>
    <message>
        <source>graph %1 cannot have %2 nodes and %3 edges</source>
        <translation>Graph %1 kann nicht %2 Knoten und %3 Kanten haben</translation>
    </message>
    <message>
        <source>the counts of edges add up to %1, but there are %2 edges</source>
        <translation>die Kantenzahlen ergeben %1, es gibt aber %2 Kanten</translation>
    </message>
    <message>
        <source>edge %1 of graph %2 names node %3, but the graph has %4 nodes</source>
        <translation>Kante %1 von Graph %2 nennt Knoten %3, der Graph hat aber %4 Knoten</translation>
    </message>
    <message>
        <source>row %1 of column %2 is infinite</source>
        <translation>Zeile %1 von Spalte %2 ist unendlich</translation>
    </message>
    <message>
        <source>part of the label</source>
        <translation>Teil des Labels</translation>
    </message>
    <message>
        <source>column %1 is to be the weight, so column %2 cannot have the role %3</source>
        <translation>Spalte %1 soll das Gewicht sein, daher kann Spalte %2 nicht die Rolle %3 haben</translation>
    </message>
    <message>
        <source>only chooses the edges</source>
        <translation>wählt nur die Kanten aus</translation>
    </message>
    <message>
        <source>1 for every edge</source>
        <translation>1 für jede Kante</translation>
    </message>
    <message>
        <source>only a weight is read from edges</source>
        <translation>von Kanten wird nur ein Gewicht gelesen</translation>
    </message>
    <message>
        <source>weights are off</source>
        <translation>Gewichte sind aus</translation>
    </message>
    <message>
        <source>the edges of weight %1 or more</source>
        <translation>die Kanten ab dem Gewicht %1</translation>
    </message>
    <message>
        <source>the heaviest edges up to a density of %1</source>
        <translation>die schwersten Kanten bis zur Dichte %1</translation>
    </message>
    <message>
        <source>each node&apos;s %1 heaviest edges</source>
        <translation>die %1 schwersten Kanten jedes Knotens</translation>
    </message>
    <message>
        <source>all edges</source>
        <translation>alle Kanten</translation>
    </message>
    <message>
        <source>the model was trained on %1, and cannot read %2</source>
        <translation>das Modell wurde auf %1 trainiert und kann nicht %2 lesen</translation>
    </message>
    <message>
        <source>the model was trained with negative weights dropped, not made positive</source>
        <translation>das Modell wurde mit verworfenen negativen Gewichten trainiert, nicht mit Beträgen</translation>
    </message>
    <message>
        <source>the model was trained with negative weights made positive, not dropped</source>
        <translation>das Modell wurde mit Beträgen negativer Gewichte trainiert, nicht mit verworfenen</translation>
    </message>
    <message>
        <source>the model was trained without combining node columns into a label</source>
        <translation>das Modell wurde trainiert, ohne Knotenspalten zu einem Label zusammenzufassen</translation>
    </message>
    <message>
        <source>the model&apos;s node label combines %1</source>
        <translation>das Knotenlabel des Modells fasst %1 zusammen</translation>
    </message>
    <message>
        <source>the model reads the node column %1 in the role %2</source>
        <translation>das Modell liest die Knotenspalte %1 in der Rolle %2</translation>
    </message>
    <message>
        <source>the model does not read the node column %1</source>
        <translation>das Modell liest die Knotenspalte %1 nicht</translation>
    </message>
    <message>
        <source>the model was trained with the edges&apos; weights, and needs them</source>
        <translation>das Modell wurde mit den Kantengewichten trainiert und braucht sie</translation>
    </message>
    <message>
        <source>the model was trained without the edges&apos; weights</source>
        <translation>das Modell wurde ohne die Kantengewichte trainiert</translation>
    </message>
    <message>
        <source>the model takes the edges&apos; weights from column %1</source>
        <translation>das Modell nimmt die Kantengewichte aus Spalte %1</translation>
    </message>
    <message>
        <source>the model reads the node column %1, which these graphs lack</source>
        <translation>das Modell liest die Knotenspalte %1, die diesen Graphen fehlt</translation>
    </message>
    <message>
        <source>the model reads numbers from the node column %1, but here it holds %2</source>
        <translation>das Modell liest Zahlen aus der Knotenspalte %1, hier enthält sie aber %2</translation>
    </message>
    <message>
        <source>these molecules have their hydrogen atoms as nodes, and those that the model was trained on had not</source>
        <translation>diese Moleküle haben ihre Wasserstoffatome als Knoten, die Trainingsmoleküle des Modells hatten das nicht</translation>
    </message>
    <message>
        <source>the model was trained on molecules with their hydrogen atoms as nodes, and these have none; SMILES and SD files are read without them</source>
        <translation>das Modell wurde auf Molekülen mit Wasserstoffatomen als Knoten trainiert, und diese haben keine; SMILES und SD-Dateien werden ohne sie gelesen</translation>
    </message>
    <message>
        <source>the model does not read it</source>
        <translation>das Modell liest sie nicht</translation>
    </message>
    <message>
        <source>The weights are ignored, as the model was trained without any.</source>
        <translation>Die Gewichte werden ignoriert, da das Modell ohne Gewichte trainiert wurde.</translation>
    </message>
    <message>
        <source>the model was trained on weighted edges, and these have no weights</source>
        <translation>das Modell wurde auf gewichteten Kanten trainiert, und diese haben keine Gewichte</translation>
    </message>
    <message>
        <source>there is no column %1, only %2</source>
        <translation>es gibt keine Spalte %1, nur %2</translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes and %2 edges</source>
        <translation>eine Sammlung darf höchstens %1 Knoten und %2 Kanten haben</translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Baue Graphen auf</translation>
    </message>
    <message>
        <source>Edges listed in both directions, kept once: %1.</source>
        <translation>In beiden Richtungen aufgeführte Kanten, einmal übernommen: %1.</translation>
    </message>
    <message>
        <source>Repeated edges merged: %1.</source>
        <translation>Zusammengeführte Mehrfachkanten: %1.</translation>
    </message>
    <message>
        <source>Self-loops dropped: %1.</source>
        <translation>Verworfene Schleifen: %1.</translation>
    </message>
    <message>
        <source>Edges of zero weight dropped: %1.</source>
        <translation>Verworfene Kanten mit Gewicht null: %1.</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>the same for every graph</source>
        <translation>für jeden Graphen gleich</translation>
    </message>
    <message>
        <source>There is no default target; these columns could be one: %1.</source>
        <translation>Es gibt keine vorgegebene Zielgröße; diese Spalten kämen infrage: %1.</translation>
    </message>
    <message>
        <source>Column %1 is the default target.</source>
        <translation>Spalte %1 ist die vorgegebene Zielgröße.</translation>
    </message>
    <message>
        <source>another split was chosen</source>
        <translation>ein anderer Split wurde gewählt</translation>
    </message>
    <message>
        <source>expected a column and its role, such as charge=number or node:x=unused, not %1</source>
        <translation>erwartet wurde eine Spalte mit ihrer Rolle, etwa charge=number oder node:x=unused, nicht %1</translation>
    </message>
    <message>
        <source>counts the nodes</source>
        <translation>zählt die Knoten</translation>
    </message>
    <message>
        <source>a running number</source>
        <translation>eine laufende Nummer</translation>
    </message>
    <message>
        <source>names the nodes</source>
        <translation>benennt die Knoten</translation>
    </message>
    <message>
        <source>a copy of the graph column %1</source>
        <translation>eine Kopie der Graphspalte %1</translation>
    </message>
    <message>
        <source>constant within each graph</source>
        <translation>innerhalb jedes Graphen konstant</translation>
    </message>
    <message>
        <source>its commas are unclear</source>
        <translation>ihre Kommas sind unklar</translation>
    </message>
    <message>
        <source>no values</source>
        <translation>keine Werte</translation>
    </message>
    <message>
        <source>only draws the graph</source>
        <translation>dient nur dem Zeichnen</translation>
    </message>
    <message>
        <source>tells the graphs apart, and not their nodes</source>
        <translation>unterscheidet die Graphen und nicht ihre Knoten</translation>
    </message>
    <message>
        <source>A node column is left out. %1.</source>
        <translation>Eine Knotenspalte entfällt. %1.</translation>
    </message>
    <message>
        <source>a collection needs at least one graph</source>
        <translation>eine Sammlung braucht mindestens einen Graphen</translation>
    </message>
    <message>
        <source>the graphs&apos; first nodes must rise from 0</source>
        <translation>die ersten Knoten der Graphen müssen ab 0 aufsteigen</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 edges</source>
        <translation>es gibt %1 Gewichte für %2 Kanten</translation>
    </message>
    <message>
        <source>edge %1 names node %2, but there are %3 nodes</source>
        <translation>Kante %1 nennt Knoten %2, es gibt aber %3 Knoten</translation>
    </message>
    <message>
        <source>edge %1 joins nodes %2 and %3, which are in different graphs</source>
        <translation>Kante %1 verbindet die Knoten %2 und %3, die in verschiedenen Graphen liegen</translation>
    </message>
    <message>
        <source>row %1 of column %2 holds %3, which is not the index of one of its %4 categories</source>
        <translation>Zeile %1 von Spalte %2 enthält %3, was kein Index einer ihrer %4 Kategorien ist</translation>
    </message>
    <message>
        <source>column %1 has %2 values, but there are %3 %4</source>
        <translation>Spalte %1 hat %2 Werte, es gibt aber %3 %4</translation>
    </message>
    <message>
        <source>two columns of the %1 are called %2</source>
        <translation>zwei Spalten der %1 heißen %2</translation>
    </message>
    <message>
        <source>column %1 has %2 meanings for %3 categories</source>
        <translation>Spalte %1 hat %2 Bedeutungen für %3 Kategorien</translation>
    </message>
    <message>
        <source>there are %1 names for %2 %3</source>
        <translation>es gibt %1 Namen für %2 %3</translation>
    </message>
    <message>
        <source>there is no node column %1 to draw the nodes by</source>
        <translation>es gibt keine Knotenspalte %1, nach der sich die Knoten zeichnen ließen</translation>
    </message>
    <message>
        <source>the edges have both weights and a column called &quot;weight&quot;</source>
        <translation>die Kanten haben sowohl Gewichte als auch eine Spalte namens &quot;weight&quot;</translation>
    </message>
    <message>
        <source>Laying out</source>
        <translation>Berechne Layout</translation>
    </message>
    <message>
        <source>Refining the layout</source>
        <translation>Verfeinere Layout</translation>
    </message>
    <message>
        <source>the graphs could not be generated (%1)</source>
        <translation>die Graphen konnten nicht erzeugt werden (%1)</translation>
    </message>
    <message>
        <source>Counting cliques</source>
        <translation>Cliquen werden gezählt</translation>
    </message>
    <message>
        <source>%1 is not a setting of the generator, such as nodes=30</source>
        <translation>%1 ist keine Einstellung des Generators wie etwa nodes=30</translation>
    </message>
    <message>
        <source>no regular graph has %1 nodes of degree %2</source>
        <translation>kein regulärer Graph hat %1 Knoten vom Grad %2</translation>
    </message>
    <message>
        <source>%1 needs an even degree</source>
        <translation>%1 braucht einen geraden Grad</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>Wird erzeugt</translation>
    </message>
    <message>
        <source>the %1 column %2 cannot have the role %3, only %4</source>
        <translation>die Spalte %2 (%1) kann nicht die Rolle %3 haben, nur %4</translation>
    </message>
    <message>
        <source>several columns are called %1; say whose is meant</source>
        <translation>mehrere Spalten heißen %1; geben Sie an, welche gemeint ist</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>so gewählt</translation>
    </message>
    <message>
        <source>Karate club</source>
        <translation>Karateclub</translation>
    </message>
    <message>
        <source>Zachary&apos;s 34 club members. Click one and watch the heat spread.</source>
        <translation>Zacharys 34 Clubmitglieder. Eines anklicken, und die Wärme breitet sich aus.</translation>
    </message>
    <message>
        <source>Planted motifs</source>
        <translation>Versteckte Motive</translation>
    </message>
    <message>
        <source>Trees that hide a house or a ring. Find the nodes that give them away.</source>
        <translation>Bäume, die ein Haus oder einen Ring verbergen. Welche Knoten verraten sie?</translation>
    </message>
    <message>
        <source>Network models</source>
        <translation>Netzwerkmodelle</translation>
    </message>
    <message>
        <source>Communities, hubs, small worlds and chance, all of one size and density.</source>
        <translation>Communitys, Hubs, kleine Welten und Zufall, alle gleich groß und dicht.</translation>
    </message>
    <message>
        <source>Regular graphs</source>
        <translation>Reguläre Graphen</translation>
    </message>
    <message>
        <source>Every node has six neighbours. Predict the number of triangles.</source>
        <translation>Jeder Knoten hat sechs Nachbarn. Sagen Sie die Zahl der Dreiecke vorher.</translation>
    </message>
    <message>
        <source>a sample has from 1 to %1 graphs, not %2</source>
        <translation>ein Beispiel hat 1 bis %1 Graphen, nicht %2</translation>
    </message>
    <message>
        <source>there is no sample %1, only %2</source>
        <translation>es gibt kein Beispiel %1, nur %2</translation>
    </message>
    <message>
        <source>Inputs: the structure and the edges&apos; weights.</source>
        <translation>Eingaben: die Struktur und die Kantengewichte.</translation>
    </message>
    <message>
        <source>Inputs: the structure alone.</source>
        <translation>Eingaben: nur die Struktur.</translation>
    </message>
    <message>
        <source>Inputs: the structure, the edges&apos; weights and the node columns %1.</source>
        <translation>Eingaben: die Struktur, die Kantengewichte und die Knotenspalten %1.</translation>
    </message>
    <message>
        <source>Inputs: the structure and the node columns %1.</source>
        <translation>Eingaben: die Struktur und die Knotenspalten %1.</translation>
    </message>
    <message>
        <source>Node columns left out: %1 (%2).</source>
        <translation>Ausgelassene Knotenspalten: %1 (%2).</translation>
    </message>
    <message>
        <source>Edge columns left out: %1 (%2).</source>
        <translation>Ausgelassene Kantenspalten: %1 (%2).</translation>
    </message>
    <message>
        <source>Bounding eccentricity</source>
        <translation>Grenze Exzentrizität ein</translation>
    </message>
    <message>
        <source>column %1 holds %2 different texts such as %3, which look like amounts; write plain numbers, or say that they are classes</source>
        <translation>Spalte %1 enthält %2 verschiedene Texte wie %3, die nach Mengen aussehen; schreiben Sie reine Zahlen, oder geben Sie an, dass es Klassen sind</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>%1 has no setting %2</source>
        <translation>%1 hat keine Einstellung %2</translation>
    </message>
    <message>
        <source>%1 has no setting %2, only %3</source>
        <translation>%1 hat keine Einstellung %2, nur %3</translation>
    </message>
    <message>
        <source>Finding look-alikes</source>
        <translation>Suche Doppelgänger</translation>
    </message>
    <message>
        <source>Counting components</source>
        <translation>Zähle Komponenten</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>every channel is switched off</source>
        <translation>alle Kanäle sind ausgeschaltet</translation>
    </message>
    <message>
        <source>%1; mend it, or take it as a gap</source>
        <translation>%1; berichtigen Sie das, oder werten Sie es als Lücke</translation>
    </message>
    <message>
        <source>%1; mend it, take it as a gap, or take every value as a class</source>
        <translation>%1; berichtigen Sie das, werten Sie es als Lücke, oder nehmen Sie jeden Wert als Klasse</translation>
    </message>
    <message>
        <source>in column %1, %2 could be a class like the others, or stand for no value; say which</source>
        <translation>in Spalte %1 könnte %2 eine Klasse wie die anderen sein oder für keinen Wert stehen; geben Sie an, was gilt</translation>
    </message>
    <message>
        <source>in column %1, the spellings %2 could be one class or several; say which</source>
        <translation>in Spalte %1 könnten die Schreibweisen %2 eine Klasse oder mehrere sein; geben Sie an, was gilt</translation>
    </message>
    <message>
        <source>column %1 holds %2 different whole numbers from %3 to %4, which could be classes or amounts; say which</source>
        <translation>Spalte %1 enthält %2 verschiedene ganze Zahlen von %3 bis %4, die Klassen oder Mengen sein könnten; geben Sie an, was gilt</translation>
    </message>
    <message>
        <source>a negative or non-finite weight has no heat kernel. Ignore the weights, drop those edges or take absolute values</source>
        <translation>zu einem negativen oder nicht endlichen Gewicht gibt es keinen Wärmekern. Ignorieren Sie die Gewichte, verwerfen Sie diese Kanten oder nehmen Sie Beträge</translation>
    </message>
    <message>
        <source>%1; mend it, or ignore the weights</source>
        <translation>%1; berichtigen Sie das, oder ignorieren Sie die Gewichte</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short (%1)</source>
        <translation>das Archiv ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB or %2 files, the limit for an archive of its size; unpack it first</source>
        <translation>entpackt ergibt es mehr als %1 MiB oder %2 Dateien, die Grenze für ein Archiv dieser Größe; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Lade herunter</translation>
    </message>
    <message>
        <source>the server has no collection of this name; letter case counts</source>
        <translation>der Server hat keine Sammlung dieses Namens; Groß- und Kleinschreibung zählt</translation>
    </message>
    <message>
        <source>the download failed (%1)</source>
        <translation>der Download ist fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>188 molecules, by mutagenic effect</source>
        <translation>188 Moleküle, nach mutagener Wirkung</translation>
    </message>
    <message>
        <source>4,337 molecules, by mutagenic effect</source>
        <translation>4&#x202f;337 Moleküle, nach mutagener Wirkung</translation>
    </message>
    <message>
        <source>4,110 molecules, by activity against a cancer</source>
        <translation>4&#x202f;110 Moleküle, nach Wirkung gegen eine Krebsart</translation>
    </message>
    <message>
        <source>2,000 molecules, by activity against HIV</source>
        <translation>2&#x202f;000 Moleküle, nach Wirkung gegen HIV</translation>
    </message>
    <message>
        <source>467 enzyme inhibitors, with coordinates</source>
        <translation>467 Enzymhemmer, mit Koordinaten</translation>
    </message>
    <message>
        <source>1,113 proteins: enzymes or not</source>
        <translation>1&#x202f;113 Proteine: Enzym oder nicht</translation>
    </message>
    <message>
        <source>600 enzymes of six classes</source>
        <translation>600 Enzyme aus sechs Klassen</translation>
    </message>
    <message>
        <source>1,178 large proteins: enzymes or not</source>
        <translation>1&#x202f;178 große Proteine: Enzym oder nicht</translation>
    </message>
    <message>
        <source>1,000 actors&apos; networks of two genres</source>
        <translation>1&#x202f;000 Schauspielernetze aus zwei Genres</translation>
    </message>
    <message>
        <source>1,500 actors&apos; networks of three genres</source>
        <translation>1&#x202f;500 Schauspielernetze aus drei Genres</translation>
    </message>
    <message>
        <source>5,000 dense networks of co-authors</source>
        <translation>5&#x202f;000 dichte Koautorennetze</translation>
    </message>
    <message>
        <source>2,000 large discussion threads</source>
        <translation>2&#x202f;000 große Diskussionsstränge</translation>
    </message>
    <message>
        <source>2,250 distorted drawings of letters</source>
        <translation>2&#x202f;250 verzerrt gezeichnete Buchstaben</translation>
    </message>
    <message>
        <source>%1 is not the name of a collection</source>
        <translation>%1 ist kein Name einer Sammlung</translation>
    </message>
    <message>
        <source>a collection may have at most %1 graphs</source>
        <translation>eine Sammlung darf höchstens %1 Graphen haben</translation>
    </message>
    <message>
        <source>node %1 is listed twice</source>
        <translation>Knoten %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>an edge names node %1, which is not among the graph&apos;s nodes</source>
        <translation>eine Kante nennt Knoten %1, der nicht zu den Knoten des Graphen gehört</translation>
    </message>
    <message>
        <source>it claims %1 nodes, more than a file of this size could describe</source>
        <translation>angegeben sind %1 Knoten, mehr als eine Datei dieser Größe beschreiben kann</translation>
    </message>
    <message>
        <source>a collection may have at most %1 nodes</source>
        <translation>eine Sammlung darf höchstens %1 Knoten haben</translation>
    </message>
    <message>
        <source>a collection may have at most %1 edges</source>
        <translation>eine Sammlung darf höchstens %1 Kanten haben</translation>
    </message>
    <message>
        <source>Edges without a weight, given 1: %1.</source>
        <translation>Kanten ohne Gewicht, auf 1 gesetzt: %1.</translation>
    </message>
    <message>
        <source>The edges&apos; %1 is taken as their weight.</source>
        <translation>Das Attribut %1 der Kanten gilt als ihr Gewicht.</translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation>enthält keinen Graphen</translation>
    </message>
    <message>
        <source>there is no format %1</source>
        <translation>es gibt kein Format %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>it is not an archive</source>
        <translation>ist kein Archiv</translation>
    </message>
    <message>
        <source>expected a file</source>
        <translation>erwartet wurde eine Datei</translation>
    </message>
    <message>
        <source>its subgraphs imply more than %1 edges</source>
        <translation>die Teilgraphen ergeben mehr als %1 Kanten</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this is not valid DOT: %1</source>
        <translation>dies ist kein gültiges DOT: %1</translation>
    </message>
    <message>
        <source>there is no column %1 to take graph ids from</source>
        <translation>es gibt keine Spalte %1 für die Graph-IDs</translation>
    </message>
    <message>
        <source>it lists no edges</source>
        <translation>enthält keine Kanten</translation>
    </message>
    <message>
        <source>expected an edge, as two nodes, but found %1</source>
        <translation>erwartet wurde eine Kante aus zwei Knoten, gefunden wurde %1</translation>
    </message>
    <message>
        <source>this is a table of labels, with no source and target of edges</source>
        <translation>dies ist eine Labeltabelle, ohne Start und Ziel von Kanten</translation>
    </message>
    <message>
        <source>expected two columns for the ends of the edges</source>
        <translation>erwartet wurden zwei Spalten für die Enden der Kanten</translation>
    </message>
    <message>
        <source>The first row is taken as a header, with edges from %1 to %2.</source>
        <translation>Die erste Zeile gilt als Kopfzeile, mit Kanten von %1 nach %2.</translation>
    </message>
    <message>
        <source>The first row is taken as an edge, not as a header.</source>
        <translation>Die erste Zeile gilt als Kante, nicht als Kopfzeile.</translation>
    </message>
    <message>
        <source>Lines above the table, skipped as titles: %1.</source>
        <translation>Zeilen über der Tabelle, als Titel übersprungen: %1.</translation>
    </message>
    <message>
        <source>only this row has no numbers for its nodes; remove it if it holds units or totals</source>
        <translation>nur diese Zeile hat keine Zahlen als Knoten; entfernen Sie sie, falls sie Einheiten oder Summen enthält</translation>
    </message>
    <message>
        <source>an end of this edge is missing</source>
        <translation>ein Ende dieser Kante fehlt</translation>
    </message>
    <message>
        <source>the node %1 looks like a formatted number, while others are plain; write all ids as plain digits</source>
        <translation>der Knoten %1 sieht wie eine formatierte Zahl aus, andere nicht; schreiben Sie alle IDs als bloße Ziffern</translation>
    </message>
    <message>
        <source>the graph id is missing</source>
        <translation>die Graph-ID fehlt</translation>
    </message>
    <message>
        <source>The graph changes in time; every node and edge is kept, with its last values.</source>
        <translation>Der Graph ändert sich mit der Zeit; alle Knoten und Kanten bleiben mit ihren letzten Werten erhalten.</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>there is more than the %1 graphs that the first line claims</source>
        <translation>es folgt mehr als die %1 Graphen, die die erste Zeile angibt</translation>
    </message>
    <message>
        <source>%1 has characters that graph6 and sparse6 do not use</source>
        <translation>%1 enthält Zeichen, die graph6 und sparse6 nicht verwenden</translation>
    </message>
    <message>
        <source>the line&apos;s length does not fit a graph of %1 nodes</source>
        <translation>die Zeilenlänge passt nicht zu einem Graphen mit %1 Knoten</translation>
    </message>
    <message>
        <source>Hyperedges are left out.</source>
        <translation>Hyperkanten werden weggelassen.</translation>
    </message>
    <message>
        <source>a GML file must hold one graph</source>
        <translation>eine GML-Datei muss genau einen Graphen enthalten</translation>
    </message>
    <message>
        <source>this row names %1 columns, and the matrix has %2</source>
        <translation>diese Zeile nennt %1 Spalten, die Matrix hat aber %2</translation>
    </message>
    <message>
        <source>this row is called %1, but the column in its place %2</source>
        <translation>diese Zeile heißt %1, die zugehörige Spalte aber %2</translation>
    </message>
    <message>
        <source>expected the banner %1</source>
        <translation>erwartet wurde die Kennzeile %1</translation>
    </message>
    <message>
        <source>the file ends before the matrix&apos;s size</source>
        <translation>die Datei endet vor der Größenangabe der Matrix</translation>
    </message>
    <message>
        <source>a graph&apos;s matrix must be square, and this is %1 × %2</source>
        <translation>die Matrix eines Graphen muss quadratisch sein, diese ist aber %1 × %2</translation>
    </message>
    <message>
        <source>it claims %1 entries, more than the file could hold</source>
        <translation>angegeben sind %1 Einträge, mehr als die Datei enthalten kann</translation>
    </message>
    <message>
        <source>the file ends after %1 of its %2 entries</source>
        <translation>die Datei endet nach %1 ihrer %2 Einträge</translation>
    </message>
    <message>
        <source>there are more than the %1 entries that the header claims</source>
        <translation>es gibt mehr als die %1 Einträge, die der Dateikopf angibt</translation>
    </message>
    <message>
        <source>a branch is never closed</source>
        <translation>eine Verzweigung wird nie geschlossen</translation>
    </message>
    <message>
        <source>a ring is never closed</source>
        <translation>ein Ring wird nie geschlossen</translation>
    </message>
    <message>
        <source>it ends in a bond</source>
        <translation>es endet mit einer Bindung</translation>
    </message>
    <message>
        <source>%1 is not valid SMILES: %2</source>
        <translation>%1 ist kein gültiges SMILES: %2</translation>
    </message>
    <message>
        <source>character %1 is out of place</source>
        <translation>Zeichen %1 steht an falscher Stelle</translation>
    </message>
    <message>
        <source>Hydrogen atoms are left out.</source>
        <translation>Wasserstoffatome werden weggelassen.</translation>
    </message>
    <message>
        <source>The nested attribute %1 is left out.</source>
        <translation>Das verschachtelte Attribut %1 wird weggelassen.</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>it must hold booleans, integers, or floats of 32 or 64 bits</source>
        <translation>muss Wahrheitswerte, ganze Zahlen oder Gleitkommazahlen mit 32 oder 64 Bit enthalten</translation>
    </message>
    <message>
        <source>its shape (%1) is empty, or more than the file holds; is it cut short?</source>
        <translation>die Form (%1) ist leer oder größer als der Inhalt der Datei; ist diese unvollständig?</translation>
    </message>
    <message>
        <source>expected an array of shape (n, n) or (graphs, n, n), or integers of shape (edges, 2) or (2, edges)</source>
        <translation>erwartet wurde ein Array der Form (n, n) oder (Graphen, n, n) oder ganze Zahlen der Form (Kanten, 2) oder (2, Kanten)</translation>
    </message>
    <message>
        <source>expected a molfile&apos;s line of counts</source>
        <translation>erwartet wurde die Zählzeile (counts line) eines Molfiles</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, but found %3</source>
        <translation>erwartet wurde eine ganze Zahl von %1 bis %2, gefunden wurde %3</translation>
    </message>
    <message>
        <source>expected an atom&apos;s coordinates and element</source>
        <translation>erwartet wurden Koordinaten und Element eines Atoms</translation>
    </message>
    <message>
        <source>this bond names an atom that is not listed</source>
        <translation>diese Bindung nennt ein Atom, das nicht aufgeführt ist</translation>
    </message>
    <message>
        <source>this row has no SMILES</source>
        <translation>diese Zeile enthält kein SMILES</translation>
    </message>
    <message>
        <source>this line ends too early</source>
        <translation>diese Zeile endet zu früh</translation>
    </message>
    <message>
        <source>this is not well-formed XML, or is cut short (%1)</source>
        <translation>dies ist kein wohlgeformtes XML oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>expected the element &lt;%1&gt;, but found %2</source>
        <translation>erwartet wurde das Element &lt;%1&gt;, gefunden wurde %2</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; has no %2</source>
        <translation>diesem &lt;%1&gt; fehlt %2</translation>
    </message>
    <message>
        <source>no graphs were found here; docs/formats.md lists what Heatprint reads</source>
        <translation>hier wurden keine Graphen gefunden; docs/formats.md nennt, was Heatprint liest</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lese</translation>
    </message>
    <message>
        <source>Files skipped as not graphs: %1.</source>
        <translation>Übersprungene Dateien ohne Graphen: %1.</translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation>ein Objekt hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>dies ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>eine Zahl ist zu groß</translation>
    </message>
    <message>
        <source>it has format version %1, and this Heatprint reads up to version %2; please update</source>
        <translation>hat Formatversion %1, dieses Heatprint liest aber nur bis Version %2; bitte aktualisieren</translation>
    </message>
    <message>
        <source>%1 has the wrong kind of value</source>
        <translation>%1 hat einen Wert vom falschen Typ</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>in %1: %2</translation>
    </message>
    <message>
        <source>there is no setting %1, only %2</source>
        <translation>es gibt keine Einstellung %1, nur %2</translation>
    </message>
    <message>
        <source>expected an object in braces</source>
        <translation>erwartet wurde ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>expected two numbers</source>
        <translation>erwartet wurden zwei Zahlen</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wurde eine ganze Zahl</translation>
    </message>
    <message>
        <source>the file lists no graphs</source>
        <translation>die Datei enthält keine Graphen</translation>
    </message>
    <message>
        <source>graph %1 is listed twice</source>
        <translation>Graph %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>an edge of graph %1 has %2 ends, not 2</source>
        <translation>eine Kante von Graph %1 hat %2 Enden statt 2</translation>
    </message>
    <message>
        <source>node id %1 is not a whole number</source>
        <translation>die Knoten-ID %1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>several tables could hold its labels (%1); open the right one</source>
        <translation>mehrere Tabellen könnten die Labels enthalten (%1); öffnen Sie die richtige</translation>
    </message>
    <message>
        <source>No table of targets lies beside the graphs, so they have no labels.</source>
        <translation>Bei den Graphen liegt keine Tabelle mit Zielwerten, daher haben sie keine Labels.</translation>
    </message>
    <message>
        <source>there is no graph with the id %1</source>
        <translation>es gibt keinen Graphen mit der ID %1</translation>
    </message>
    <message>
        <source>several graphs are called %1</source>
        <translation>mehrere Graphen heißen %1</translation>
    </message>
    <message>
        <source>graph %1 already has a row, on line %2</source>
        <translation>Graph %1 hat bereits einen Eintrag, in Zeile %2</translation>
    </message>
    <message>
        <source>the table ends with rows for %1 of %2 graphs, and none for graph %3; give a graph without a label a row with an empty cell</source>
        <translation>die Tabelle endet mit Zeilen für %1 von %2 Graphen und keiner für Graph %3; geben Sie einem Graphen ohne Label eine Zeile mit leerer Zelle</translation>
    </message>
    <message>
        <source>Graphs without a row in the table of labels, such as %1: %2.</source>
        <translation>Graphen ohne Zeile in der Labeltabelle, etwa %1: %2.</translation>
    </message>
    <message>
        <source>Rows of the table of labels that name no graph: %1.</source>
        <translation>Zeilen der Labeltabelle, die keinen Graphen nennen: %1.</translation>
    </message>
    <message>
        <source>expected a column of graph ids and a column of labels</source>
        <translation>erwartet wurden eine Spalte mit Graph-IDs und eine mit Labels</translation>
    </message>
    <message>
        <source>it lists %1 graphs, but %2 lists %3</source>
        <translation>enthält %1 Graphen, %2 aber %3</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>this file of the collection is missing</source>
        <translation>diese Datei der Sammlung fehlt</translation>
    </message>
    <message>
        <source>a count cannot be negative</source>
        <translation>eine Anzahl kann nicht negativ sein</translation>
    </message>
    <message>
        <source>this edge names a node that graph %1, with %2 nodes, does not have</source>
        <translation>diese Kante nennt einen Knoten, den Graph %1 mit seinen %2 Knoten nicht hat</translation>
    </message>
    <message>
        <source>there are more lines than the %1 %2</source>
        <translation>es gibt mehr Zeilen als die %1 %2</translation>
    </message>
    <message>
        <source>the file ends after %1 entries, but there are %2 %3</source>
        <translation>die Datei endet nach %1 Einträgen, es gibt aber %2 %3</translation>
    </message>
    <message>
        <source>it holds several collections (%1); open one of them</source>
        <translation>enthält mehrere Sammlungen (%1); öffnen Sie eine davon</translation>
    </message>
    <message>
        <source>In column %1, labels that differ only in letter case are taken as one.</source>
        <translation>In Spalte %1 gelten Labels als gleich, die sich nur in der Groß- und Kleinschreibung unterscheiden.</translation>
    </message>
    <message>
        <source>Nodes %1 and %2 differ only in letter case, and are kept apart.</source>
        <translation>Die Knoten %1 und %2 unterscheiden sich nur in der Groß- und Kleinschreibung und bleiben getrennt.</translation>
    </message>
    <message>
        <source>Graphs without nodes, whose fingerprints are zero: %1.</source>
        <translation>Graphen ohne Knoten, deren Fingerabdrücke null sind: %1.</translation>
    </message>
    <message>
        <source>Graphs without edges: %1.</source>
        <translation>Graphen ohne Kanten: %1.</translation>
    </message>
    <message>
        <source>Every pair of nodes is joined. A threshold, a density or the top k edges would bring out structure.</source>
        <translation>Alle Knotenpaare sind verbunden. Ein Schwellenwert, eine Dichte oder die k stärksten Kanten würden Struktur sichtbar machen.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>diese Zeile hat %1 Zellen, die erste aber %2</translation>
    </message>
    <message>
        <source>column %1 holds %2, which is not train, validation or test</source>
        <translation>Spalte %1 enthält %2 statt train, validation oder test</translation>
    </message>
    <message>
        <source>column %1 names more than %2 folds</source>
        <translation>Spalte %1 nennt mehr als %2 Folds</translation>
    </message>
    <message>
        <source>it holds several splits; name the folder of one</source>
        <translation>enthält mehrere Splits; geben Sie den Ordner eines Splits an</translation>
    </message>
    <message>
        <source>%1 is not the number of a graph</source>
        <translation>%1 ist keine Nummer eines Graphen</translation>
    </message>
    <message>
        <source>a split needs graphs to train on and graphs to test</source>
        <translation>ein Split braucht Graphen zum Trainieren und zum Testen</translation>
    </message>
    <message>
        <source>graph %1 is out of range: the collection has graphs 0 to %2</source>
        <translation>Graph %1 liegt außerhalb des Bereichs: Die Sammlung hat die Graphen 0 bis %2</translation>
    </message>
    <message>
        <source>graph %1 is listed twice in one split</source>
        <translation>Graph %1 ist in einem Split doppelt aufgeführt</translation>
    </message>
    <message>
        <source>%1 is no column, file or folder with a split</source>
        <translation>%1 ist weder Spalte noch Datei noch Ordner mit einem Split</translation>
    </message>
    <message>
        <source>it has too many attributes that are nearly always empty</source>
        <translation>hat zu viele Attribute, die fast immer leer sind</translation>
    </message>
    <message>
        <source>there are more than %1 different attributes</source>
        <translation>es gibt mehr als %1 verschiedene Attribute</translation>
    </message>
    <message>
        <source>%1 is not a number, as the rest of column %2 is</source>
        <translation>%1 ist keine Zahl, anders als der Rest der Spalte %2</translation>
    </message>
    <message>
        <source>in column %1 it is unclear whether commas mark fractions or thousands; write decimal points and no commas</source>
        <translation>in Spalte %1 ist unklar, ob Kommas Dezimalstellen oder Tausender trennen; schreiben Sie Dezimalpunkte und keine Kommas</translation>
    </message>
    <message>
        <source>expected one whole number, but found %1</source>
        <translation>erwartet wurde eine ganze Zahl, gefunden wurde %1</translation>
    </message>
    <message>
        <source>expected two node ids, but found %1</source>
        <translation>erwartet wurden zwei Knoten-IDs, gefunden wurde %1</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>this line has %1 values, but the first has %2</source>
        <translation>diese Zeile hat %1 Werte, die erste aber %2</translation>
    </message>
    <message>
        <source>edge lines</source>
        <translation>Kantenzeilen</translation>
    </message>
    <message>
        <source>graph id %1 is out of range: graphs count 1, 2, 3 and so on</source>
        <translation>die Graph-ID %1 liegt außerhalb des Bereichs: Graphen zählen 1, 2, 3 usw.</translation>
    </message>
    <message>
        <source>the file lists no nodes</source>
        <translation>die Datei enthält keine Knoten</translation>
    </message>
    <message>
        <source>node %1 is out of range: the graph indicator lists nodes 1 to %2</source>
        <translation>Knoten %1 liegt außerhalb des Bereichs: Der Graph-Indikator nennt die Knoten 1 bis %2</translation>
    </message>
    <message>
        <source>this edge joins node %1 of graph %2 to node %3 of graph %4</source>
        <translation>diese Kante verbindet Knoten %1 von Graph %2 mit Knoten %3 von Graph %4</translation>
    </message>
    <message>
        <source>the file seems cut short: it ends in the middle of a graph whose edges, unlike all before, are not listed in both directions</source>
        <translation>die Datei scheint unvollständig: Sie endet mitten in einem Graphen, dessen Kanten anders als alle vorigen nicht in beiden Richtungen aufgeführt sind</translation>
    </message>
    <message>
        <source>The %1 node attributes are drawn as coordinates.</source>
        <translation>Die %1 Knotenattribute werden als Koordinaten gezeichnet.</translation>
    </message>
    <message>
        <source>Edges kept as the heaviest: %1 of %2.</source>
        <translation>Als stärkste behaltene Kanten: %1 von %2.</translation>
    </message>
    <message>
        <source>Negative weights set to zero: %1.</source>
        <translation>Negative Gewichte, auf null gesetzt: %1.</translation>
    </message>
    <message>
        <source>Negative weights made positive: %1.</source>
        <translation>Negative Gewichte, durch ihren Betrag ersetzt: %1.</translation>
    </message>
    <message>
        <source>Non-finite weights set to zero: %1.</source>
        <translation>Nicht endliche Gewichte, auf null gesetzt: %1.</translation>
    </message>
    <message>
        <source>a threshold must not be negative, a density lies between 0 and 1, and top k is at least 1</source>
        <translation>ein Schwellenwert darf nicht negativ sein, eine Dichte liegt zwischen 0 und 1, und Top-k ist mindestens 1</translation>
    </message>
    <message>
        <source>its edges have no weights to choose the heaviest by</source>
        <translation>die Kanten haben keine Gewichte, nach denen sich die stärksten wählen ließen</translation>
    </message>
    <message>
        <source>cannot read the file (%1)</source>
        <translation>die Datei kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>Erkläre</translation>
    </message>
    <message>
        <source>the model is damaged or cut short</source>
        <translation>das Modell ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it is not a Heatprint model</source>
        <translation>ist kein Heatprint-Modell</translation>
    </message>
    <message>
        <source>the training module could not be loaded (%1)</source>
        <translation>das Trainingsmodul konnte nicht geladen werden (%1)</translation>
    </message>
    <message>
        <source>no CUDA device can be used: it takes an NVIDIA driver and the CUDA build of LibTorch</source>
        <translation>kein CUDA-Gerät ist nutzbar: Nötig sind ein NVIDIA-Treiber und der CUDA-Build von LibTorch</translation>
    </message>
    <message>
        <source>the model knows none of the node labels in %1 (%2)</source>
        <translation>das Modell kennt keines der Knotenlabels in %1 (%2)</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Berechne Vorhersagen</translation>
    </message>
    <message>
        <source>The model has no signal for these labels of %1, which count as none of the others: %2.</source>
        <translation>Das Modell hat kein Signal für diese Labels von %1; sie zählen als keines der übrigen: %2.</translation>
    </message>
    <message>
        <source>Nodes without a value of %1, taken as the training mean or as no label: %2.</source>
        <translation>Knoten ohne Wert für %1, als Trainingsmittel oder als ohne Label gewertet: %2.</translation>
    </message>
    <message>
        <source>The model was trained with edge weights, and these graphs have none.</source>
        <translation>Das Modell wurde mit Kantengewichten trainiert, diese Graphen haben aber keine.</translation>
    </message>
    <message>
        <source>The model was trained without edge weights, and these graphs have some.</source>
        <translation>Das Modell wurde ohne Kantengewichte trainiert, diese Graphen haben aber welche.</translation>
    </message>
    <message>
        <source>%1 bins of %2 points would need more than %3 weights; use fewer</source>
        <translation>%1 Bins an %2 Punkten bräuchten mehr als %3 Gewichte; verwenden Sie weniger</translation>
    </message>
    <message>
        <source>the model&apos;s weights %1 do not fit its recipe</source>
        <translation>die Gewichte %1 des Modells passen nicht zu seinem Rezept</translation>
    </message>
    <message>
        <source>the GPU ran out of memory; try a smaller batch, fewer bins or points, or the CPU</source>
        <translation>der GPU-Speicher reicht nicht; versuchen Sie einen kleineren Batch, weniger Bins oder Punkte oder die CPU</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>Fehler in LibTorch: %1</translation>
    </message>
    <message>
        <source>the graphs have changed</source>
        <translation>die Graphen haben sich geändert</translation>
    </message>
    <message>
        <source>these columns have changed or gone: %1</source>
        <translation>diese Spalten sind geändert oder fehlen: %1</translation>
    </message>
    <message>
        <source>it is not a Heatprint project, or it is cut short</source>
        <translation>ist kein Heatprint-Projekt oder ist unvollständig</translation>
    </message>
    <message>
        <source>it names no data</source>
        <translation>nennt keine Daten</translation>
    </message>
    <message>
        <source>the project is damaged</source>
        <translation>das Projekt ist beschädigt</translation>
    </message>
    <message>
        <source>No histogram: %1. The Map and Train pages can use it.</source>
        <translation>Kein Histogramm: %1. Die Seiten Karte und Training können es verwenden.</translation>
    </message>
    <message>
        <source>a run in it is damaged</source>
        <translation>ein Lauf darin ist beschädigt</translation>
    </message>
    <message>
        <source>a grid may have at most %1 combinations</source>
        <translation>ein Gitter darf höchstens %1 Kombinationen haben</translation>
    </message>
    <message>
        <source>%1 %2 bins of width %3</source>
        <translation>%1 Bins (%2) der Breite %3</translation>
    </message>
    <message>
        <source>rectangular</source>
        <translation>rechteckig</translation>
    </message>
    <message>
        <source>gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>silverman</source>
        <translation>Silverman</translation>
    </message>
    <message>
        <source>%1, rate %2</source>
        <translation>%1, Lernrate %2</translation>
    </message>
    <message>
        <source>%1 must lie between %2 and %3, not at %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>a range must run from a smaller number to a larger one</source>
        <translation>ein Bereich muss von einer kleineren zu einer größeren Zahl reichen</translation>
    </message>
    <message>
        <source>rectangular bins have no gradient, so they cannot be learnable</source>
        <translation>Rechteck-Bins haben keinen Gradienten und sind daher nicht lernbar</translation>
    </message>
    <message>
        <source>there is no method %1; a method is one of %2, alone or followed by one of %3, or one of %4</source>
        <translation>es gibt keine Methode %1; eine Methode ist eine von %2, allein oder gefolgt von einem von %3, oder eine von %4</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, bearbeitet</translation>
    </message>
    <message>
        <source>the exact spectrum is for components of up to %1 nodes, and one has %2; choose auto</source>
        <translation>das exakte Spektrum ist für Komponenten mit bis zu %1 Knoten gedacht, eine hat aber %2; wählen Sie auto</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Verteile Wärme</translation>
    </message>
    <message>
        <source>Refining the estimate</source>
        <translation>Verfeinere Schätzung</translation>
    </message>
    <message>
        <source>the eigensolver did not converge</source>
        <translation>der Eigenwertlöser ist nicht konvergiert</translation>
    </message>
    <message>
        <source>Finding eigenvalues</source>
        <translation>Berechne Eigenwerte</translation>
    </message>
    <message>
        <source>the eigensolver did not converge in %1 rounds</source>
        <translation>der Eigenwertlöser ist in %1 Runden nicht konvergiert</translation>
    </message>
    <message>
        <source>eigenvalues are found for components of up to %1 nodes, and one has %2</source>
        <translation>Eigenwerte werden für Komponenten mit bis zu %1 Knoten berechnet, eine hat aber %2</translation>
    </message>
    <message>
        <source>Estimating the trace</source>
        <translation>Schätze Spur</translation>
    </message>
    <message>
        <source>error bound</source>
        <translation>Fehlerschranke</translation>
    </message>
    <message>
        <source>standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Taylor&apos;s series, which holds only for small t</source>
        <translation>Taylorreihe, die nur für kleine t gilt</translation>
    </message>
    <message>
        <source>interpolated between the ends of the spectrum</source>
        <translation>zwischen den Enden des Spektrums interpoliert</translation>
    </message>
    <message>
        <source>estimated from random probes</source>
        <translation>aus Zufallsvektoren geschätzt</translation>
    </message>
    <message>
        <source>it has changed since the benchmark wrote it; rename it, or choose another folder</source>
        <translation>sie wurde geändert, seit der Benchmark sie geschrieben hat; benennen Sie sie um, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>no benchmark wrote this file; rename it, or choose another folder</source>
        <translation>diese Datei stammt von keinem Benchmark; benennen Sie sie um, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>another benchmark is at work in this folder; wait for it, or choose another</source>
        <translation>in diesem Ordner läuft ein anderer Benchmark; warten Sie auf ihn, oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>it is not a Heatprint model, or it is damaged</source>
        <translation>das ist kein Heatprint-Modell, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>column %1 is an input, but no node column</source>
        <translation>Spalte %1 ist eine Eingabe, aber keine Knotenspalte</translation>
    </message>
    <message>
        <source>a schema needs its import options and its columns</source>
        <translation>ein Schema braucht seine Importoptionen und seine Spalten</translation>
    </message>
    <message>
        <source>column %1 is listed twice</source>
        <translation>Spalte %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fitting support vector machines</source>
        <translation>Support-Vector-Maschinen werden angepasst</translation>
    </message>
    <message>
        <source>there is no learner %1</source>
        <translation>es gibt kein Lernverfahren %1</translation>
    </message>
    <message>
        <source>%1 has no histogram cells to explain; train Auto or a histogram method</source>
        <translation>%1 hat keine Histogrammzellen zum Erklären; trainieren Sie Auto oder eine Histogramm-Methode</translation>
    </message>
    <message>
        <source>this model has no hidden layer; train Auto, a histogram method or a graph network</source>
        <translation>dieses Modell hat keine verborgene Schicht; trainieren Sie Auto, eine Histogramm-Methode oder ein Graphnetz</translation>
    </message>
    <message>
        <source>%1 has no bins</source>
        <translation>%1 hat keine Bins</translation>
    </message>
    <message>
        <source>1-NN compares fingerprints or histograms, and does not go with %1</source>
        <translation>1-NN vergleicht Fingerabdrücke oder Histogramme und passt nicht zu %1</translation>
    </message>
    <message>
        <source>%1 needs histograms with fixed bins</source>
        <translation>%1 braucht Histogramme mit festen Bins</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>the width in millimetres</source>
        <translation>die Breite in Millimetern</translation>
    </message>
    <message>
        <source>the height in millimetres</source>
        <translation>die Höhe in Millimetern</translation>
    </message>
    <message>
        <source>the font size</source>
        <translation>die Schriftgröße</translation>
    </message>
    <message>
        <source>the resolution</source>
        <translation>die Auflösung</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many; lower the resolution, or export PDF or SVG</source>
        <translation>%1 × %2 Pixel sind zu viele; senken Sie die Auflösung oder exportieren Sie PDF oder SVG</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>look-alikes</source>
        <translation>Doppelgänger</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>zurückgelegt</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>Ausreißer</translation>
    </message>
</context>
<context>
    <name>heatprint::AboutDialog</name>
    <message>
        <source>About Heatprint</source>
        <translation>Über Heatprint</translation>
    </message>
    <message>
        <source>Papers to cite</source>
        <translation>Zu zitieren</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>Sehen, was Ihre Graphen unterscheidet, es abstimmen und darauf trainieren.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later, with no warranty.</source>
        <translation>Freie Software unter der GNU GPL, Version 3 oder später, ohne Gewährleistung.</translation>
    </message>
</context>
<context>
    <name>heatprint::Autosave</name>
    <message>
        <source>Autosaving</source>
        <translation>Sichere automatisch</translation>
    </message>
    <message>
        <source>Unsaved work is not being autosaved. %1</source>
        <translation>Ungespeicherte Arbeit wird nicht automatisch gesichert. %1</translation>
    </message>
</context>
<context>
    <name>heatprint::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>heatprint::Benchmarking</name>
    <message>
        <source>Checking the collections</source>
        <translation>Sammlungen werden geprüft</translation>
    </message>
    <message>
        <source>Reading results</source>
        <translation>Ergebnisse werden gelesen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportiere</translation>
    </message>
</context>
<context>
    <name>heatprint::BinsForm</name>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>This channel</source>
        <translation>Dieser Kanal</translation>
    </message>
    <message>
        <source>Edit the bins of every channel</source>
        <translation>Die Bins aller Kanäle bearbeiten</translation>
    </message>
    <message>
        <source>Edit the bins of the selected channel only</source>
        <translation>Nur die Bins des gewählten Kanals bearbeiten</translation>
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
        <translation>Rechteck: Jeder Knoten zählt in einem Bin</translation>
    </message>
    <message>
        <source>Gaussian: a node also counts in the bins nearby</source>
        <translation>Gauß: Ein Knoten zählt auch in den Nachbar-Bins</translation>
    </message>
    <message>
        <source>Silverman: wider, and dips below zero</source>
        <translation>Silverman: breiter und stellenweise negativ</translation>
    </message>
    <message>
        <source>Evenly over a range, at the components of a Gaussian mixture, or evenly over ranks</source>
        <translation>Gleichmäßig über einen Bereich, an den Komponenten einer Gauß-Mischung oder gleichmäßig über die Ränge</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>The number of bins</source>
        <translation>Die Zahl der Bins</translation>
    </message>
    <message>
        <source>A bin&apos;s width, as a multiple of the spacing between bins</source>
        <translation>Die Breite eines Bins als Vielfaches des Bin-Abstands</translation>
    </message>
    <message>
        <source>Where uniform bins begin; clear it for the automatic range</source>
        <translation>Wo uniforme Bins beginnen; leer lassen für den automatischen Bereich</translation>
    </message>
    <message>
        <source>Where uniform bins end; clear it for the automatic range</source>
        <translation>Wo uniforme Bins enden; leer lassen für den automatischen Bereich</translation>
    </message>
    <message>
        <source>Counts keep a graph&apos;s size, unit sums drop it, and logarithms temper it</source>
        <translation>Anzahlen erhalten die Größe eines Graphen, Summe 1 entfernt sie, der Logarithmus dämpft sie</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Unit sum</source>
        <translation>Summe 1</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logarithmus</translation>
    </message>
    <message>
        <source>Same bins at every point</source>
        <translation>Gleiche Bins an allen Punkten</translation>
    </message>
    <message>
        <source>Fit one set of bins to a whole channel</source>
        <translation>Einen Satz Bins an einen ganzen Kanal anpassen</translation>
    </message>
    <message>
        <source>Learn the bins in training</source>
        <translation>Bins im Training lernen</translation>
    </message>
    <message>
        <source>Train the bins&apos; centres and widths with the network</source>
        <translation>Mitten und Breiten der Bins mit dem Netz trainieren</translation>
    </message>
    <message>
        <source>This method pools over nodes and trains without bins. Edit them to use them.</source>
        <translation>Diese Methode poolt über Knoten und trainiert ohne Bins. Bearbeiten aktiviert sie.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Change the kernel</source>
        <translation>Kern ändern</translation>
    </message>
    <message>
        <source>Change the placement</source>
        <translation>Lage ändern</translation>
    </message>
    <message>
        <source>Change the number of bins</source>
        <translation>Zahl der Bins ändern</translation>
    </message>
    <message>
        <source>Change the scaling</source>
        <translation>Skalierung ändern</translation>
    </message>
    <message>
        <source>Change the width</source>
        <translation>Breite ändern</translation>
    </message>
    <message>
        <source>Change the learning of bins</source>
        <translation>Lernen der Bins ändern</translation>
    </message>
    <message>
        <source>Change the range</source>
        <translation>Bereich ändern</translation>
    </message>
</context>
<context>
    <name>heatprint::Card</name>
    <message>
        <source>Export or copy this figure, or its numbers</source>
        <translation>Diese Abbildung oder ihre Zahlen exportieren oder kopieren</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Was ist das?</translation>
    </message>
</context>
<context>
    <name>heatprint::CatalogueDialog</name>
    <message>
        <source>Download a benchmark</source>
        <translation>Benchmark herunterladen</translation>
    </message>
    <message>
        <source>Well-known collections</source>
        <translation>Bekannte Sammlungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>downloaded</source>
        <translation>heruntergeladen</translation>
    </message>
    <message>
        <source>The name of any collection in TUDataset</source>
        <translation>Der Name einer beliebigen Sammlung in TUDataset</translation>
    </message>
    <message>
        <source>From TUDataset (Morris et al., 2020). Pick one, or type any other of its names.</source>
        <translation>Aus TUDataset (Morris et al., 2020). Wählen Sie eine Sammlung oder geben Sie den Namen einer anderen ein.</translation>
    </message>
</context>
<context>
    <name>heatprint::CollectionPanel</name>
    <message>
        <source>Click classes to list only their graphs</source>
        <translation>Klassen anklicken, um nur ihre Graphen aufzulisten</translation>
    </message>
    <message>
        <source>Conditions on any column, such as: nodes &gt; 20, correct = no</source>
        <translation>Bedingungen an beliebige Spalten (englische Namen), etwa: nodes &gt; 20, correct = no</translation>
    </message>
    <message>
        <source>Filter, such as nodes &gt; 20</source>
        <translation>Filter, etwa nodes &gt; 20</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>More about look-alikes and the columns, and what the import changed</source>
        <translation>Mehr über Doppelgänger und die Spalten und darüber, was der Import verändert hat</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>%1 listed, %2 selected</source>
        <translation>%1 gelistet, %2 gewählt</translation>
    </message>
</context>
<context>
    <name>heatprint::ColumnPlot</name>
    <message>
        <source>bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>learnt</source>
        <translation>gelernt</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>gewählt</translation>
    </message>
</context>
<context>
    <name>heatprint::ColumnTable</name>
    <message>
        <source>Each column&apos;s role</source>
        <translation>Die Rolle jeder Spalte</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>Warum sie entfällt</translation>
    </message>
    <message>
        <source>graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Name or id</source>
        <translation>Name oder ID</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Category input</source>
        <translation>Kategorie als Eingabe</translation>
    </message>
    <message>
        <source>Number input</source>
        <translation>Zahl als Eingabe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>heatprint::Commands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Ope&amp;n Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Download a Benchmark…</source>
        <translation>Benchmark herunter&amp;laden…</translation>
    </message>
    <message>
        <source>Generate Gr&amp;aphs…</source>
        <translation>Graphen er&amp;zeugen…</translation>
    </message>
    <message>
        <source>&amp;Import Options…</source>
        <translation>&amp;Importoptionen…</translation>
    </message>
    <message>
        <source>Export &amp;Graphs…</source>
        <translation>&amp;Graphen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Load Recipe…</source>
        <translation>&amp;Rezept laden…</translation>
    </message>
    <message>
        <source>Save &amp;Recipe…</source>
        <translation>Rezept s&amp;peichern…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Train &amp;Auto</source>
        <translation>&amp;Auto trainieren</translation>
    </message>
    <message>
        <source>&amp;Save Model…</source>
        <translation>Modell &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy as Command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>Predict with the Selected &amp;Run</source>
        <translation>Mit gewähltem &amp;Lauf vorhersagen</translation>
    </message>
    <message>
        <source>&amp;Predict with a Saved Model…</source>
        <translation>Mit gespeichertem &amp;Modell vorhersagen…</translation>
    </message>
    <message>
        <source>&amp;Export Predictions…</source>
        <translation>Vorhersagen &amp;exportieren…</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell sichern…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy the command that repeats the selected run</source>
        <translation>Den Befehl kopieren, der den gewählten Lauf wiederholt</translation>
    </message>
    <message>
        <source>&amp;Save One Fold&apos;s Model…</source>
        <translation>Modell eines Folds &amp;speichern…</translation>
    </message>
    <message>
        <source>Save one fold&apos;s model…</source>
        <translation>Fold-Modell speichern…</translation>
    </message>
    <message>
        <source>&amp;Save Unfinished Model…</source>
        <translation>Unfertiges Modell &amp;speichern…</translation>
    </message>
    <message>
        <source>Save unfinished model…</source>
        <translation>Unfertiges Modell speichern…</translation>
    </message>
    <message>
        <source>Save a final model, fitted on all labelled graphs</source>
        <translation>Ein finales Modell speichern, an alle gelabelten Graphen angepasst</translation>
    </message>
    <message>
        <source>Predict with the Selected &amp;Run (%1)</source>
        <translation>Mit dem gewählten &amp;Lauf vorhersagen (%1)</translation>
    </message>
    <message>
        <source>Open graphs or a project</source>
        <translation>Graphen oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a collection&apos;s folder</source>
        <translation>Ordner einer Sammlung öffnen</translation>
    </message>
    <message>
        <source>GraphML (*.graphml)</source>
        <translation>GraphML (*.graphml)</translation>
    </message>
    <message>
        <source>TUDataset folder (*)</source>
        <translation>TUDataset-Ordner (*)</translation>
    </message>
    <message>
        <source>Node-link JSON (*.json)</source>
        <translation>Node-Link-JSON (*.json)</translation>
    </message>
    <message>
        <source>Table of edges (*.csv)</source>
        <translation>Kantentabelle (*.csv)</translation>
    </message>
    <message>
        <source>graph6 (*.g6)</source>
        <translation>graph6 (*.g6)</translation>
    </message>
    <message>
        <source>Export the selected graphs: %1 of %2</source>
        <translation>Gewählte Graphen exportieren: %1 von %2</translation>
    </message>
    <message>
        <source>selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Save %1, which is no final model</source>
        <translation>%1 speichern, das kein finales Modell ist</translation>
    </message>
    <message>
        <source>Save the final model</source>
        <translation>Das finale Modell speichern</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modelle (*.model)</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
    <message>
        <source>Predict with a model</source>
        <translation>Mit einem Modell vorhersagen</translation>
    </message>
    <message>
        <source>Export the predictions</source>
        <translation>Vorhersagen exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportiere</translation>
    </message>
</context>
<context>
    <name>heatprint::ComparePage</name>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>Was dargestellt wird</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Finished folds are kept, and are not fitted again</source>
        <translation>Fertige Folds bleiben erhalten und werden nicht neu trainiert</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>As LaTeX, Markdown or CSV, or as a folder that heatprint-cli can go on with</source>
        <translation>Als LaTeX, Markdown oder CSV, oder als Ordner, mit dem heatprint-cli weitermachen kann</translation>
    </message>
    <message>
        <source>Each method runs in a process of its own, so its time includes all preparation, and its memory the libraries that it loads.</source>
        <translation>Jede Methode läuft in einem eigenen Prozess. Ihre Zeit umfasst daher alle Vorbereitung, ihr Speicher die geladenen Bibliotheken.</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>A folder from heatprint-cli benchmark or study</source>
        <translation>Ein Ordner von heatprint-cli benchmark oder study</translation>
    </message>
    <message>
        <source>Open a benchmark&apos;s folder</source>
        <translation>Ordner eines Benchmarks öffnen</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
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
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Benchmark folder (*)</source>
        <translation>Benchmark-Ordner (*)</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>%1 did not finish: %2.</source>
        <translation>%1 wurde nicht fertig: %2.</translation>
    </message>
    <message>
        <source>Running: %1 of %2 folds</source>
        <translation>Läuft: %1 von %2 Folds</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 folds</source>
        <translation>Unvollständig: %1 von %2 Folds</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Tick collections and methods on the left, and press Compare.</source>
        <translation>Wählen Sie links Sammlungen und Methoden, und drücken Sie Vergleichen.</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>A method appears here once it has finished.</source>
        <translation>Eine Methode erscheint hier, sobald sie fertig ist.</translation>
    </message>
</context>
<context>
    <name>heatprint::Comparison</name>
    <message>
        <source>Comparing graphs</source>
        <translation>Vergleiche Graphen</translation>
    </message>
</context>
<context>
    <name>heatprint::ContactSheet</name>
    <message>
        <source>%1; bins run up, points across</source>
        <translation>%1; Bins nach oben, Punkte nach rechts</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
</context>
<context>
    <name>heatprint::CurrentGraph</name>
    <message>
        <source>Laying out</source>
        <translation>Berechne Layout</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Verteile Wärme</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>Berechne Spur</translation>
    </message>
    <message>
        <source>Tracing classes</source>
        <translation>Berechne Klassenspuren</translation>
    </message>
</context>
<context>
    <name>heatprint::Document</name>
    <message>
        <source>Opening</source>
        <translation>Öffne</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppiere</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>Fasse zusammen</translation>
    </message>
</context>
<context>
    <name>heatprint::ExplainPage</name>
    <message>
        <source>The class that the evidence is for</source>
        <translation>Die Klasse, für die die Evidenz gilt</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>Dieser Graph</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>The cells behind this graph&apos;s prediction</source>
        <translation>Die Zellen hinter der Vorhersage für diesen Graphen</translation>
    </message>
    <message>
        <source>The mean over graphs of the class, without those set aside. If the model has learnt from those, they are then no fair test.</source>
        <translation>Das Mittel über die Graphen der Klasse, ohne die zurückgelegten. Hat das Modell aus diesen gelernt, sind sie danach kein fairer Test mehr.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>Erkläre</translation>
    </message>
    <message>
        <source>Red cells and nodes speak for the class, and blue ones against it. A cell&apos;s evidence is shared among the nodes that it counts.</source>
        <translation>Rote Zellen und Knoten sprechen für die Klasse, blaue dagegen. Die Evidenz einer Zelle verteilt sich auf die Knoten, die sie zählt.</translation>
    </message>
    <message>
        <source>Channels, by their share of the evidence</source>
        <translation>Kanäle nach ihrem Anteil an der Evidenz</translation>
    </message>
    <message>
        <source>Press Train or Train Auto, or apply a saved model from the Model menu, to see what drives its predictions.</source>
        <translation>Drücken Sie Trainieren oder Auto trainieren, oder wenden Sie im Menü Modell ein gespeichertes an, um zu sehen, was seine Vorhersagen bestimmt.</translation>
    </message>
    <message>
        <source>For the predicted class</source>
        <translation>Für vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>Erkläre…</translation>
    </message>
    <message>
        <source>%1, with probability %2</source>
        <translation>%1, mit Wahrscheinlichkeit %2</translation>
    </message>
    <message>
        <source>Predicted %1: %2 (model %3)</source>
        <translation>Vorhersage für %1: %2 (Modell %3)</translation>
    </message>
    <message>
        <source>evidence against and for %1</source>
        <translation>Evidenz gegen und für %1</translation>
    </message>
    <message>
        <source>contribution to %1</source>
        <translation>Beitrag zu %1</translation>
    </message>
    <message>
        <source>Nodes of graph %1</source>
        <translation>Knoten von Graph %1</translation>
    </message>
    <message>
        <source>Graph %1, as the model reads it</source>
        <translation>Graph %1, wie das Modell ihn liest</translation>
    </message>
    <message>
        <source>evidence against and for</source>
        <translation>Evidenz dagegen und dafür</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Cells of %1</source>
        <translation>Zellen von %1</translation>
    </message>
</context>
<context>
    <name>heatprint::Exploration</name>
    <message>
        <source>Fingerprints</source>
        <translation>Fingerabdrücke</translation>
    </message>
    <message>
        <source>Comparing classes</source>
        <translation>Vergleiche Klassen</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Bilde Mittel</translation>
    </message>
    <message>
        <source>Probing</source>
        <translation>Berechne Sonde</translation>
    </message>
</context>
<context>
    <name>heatprint::FigureDialog</name>
    <message>
        <source>Tick the panels, and drag them into order</source>
        <translation>Teilbilder ankreuzen und in die gewünschte Reihenfolge ziehen</translation>
    </message>
    <message>
        <source>Letter each scale or class</source>
        <translation>Buchstabe je Skala/Klasse</translation>
    </message>
    <message>
        <source>Make a lettered panel of each part of a view</source>
        <translation>Aus jedem Teil einer Ansicht ein Teilbild mit eigenem Buchstaben machen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The number of frames</source>
        <translation>Die Zahl der Einzelbilder</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>Gemerkt: %1</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>&amp;Frames…</source>
        <translation>&amp;Bildfolge…</translation>
    </message>
    <message>
        <source>Save a sweep of the scale as numbered files</source>
        <translation>Einen Durchlauf der Skala als nummerierte Dateien speichern</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save as PDF, SVG or PNG</source>
        <translation>Als PDF, SVG oder PNG speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Numbers…</source>
        <translation>&amp;Zahlen…</translation>
    </message>
    <message>
        <source>Save the numbers behind each panel as CSV</source>
        <translation>Die Zahlen hinter jedem Teilbild als CSV speichern</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the figure to the clipboard</source>
        <translation>Die Abbildung in die Zwischenablage kopieren</translation>
    </message>
    <message>
        <source>Copy as Co&amp;mmand</source>
        <translation>Be&amp;fehl kopieren</translation>
    </message>
    <message>
        <source>Copy the command that draws this figure</source>
        <translation>Den Befehl kopieren, der diese Abbildung zeichnet</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>&amp;Merken</translation>
    </message>
    <message>
        <source>Keep these panels as they are, to set them beside later ones</source>
        <translation>Diese Teilbilder unverändert merken, um sie neben spätere zu stellen</translation>
    </message>
    <message>
        <source>Tick a panel.</source>
        <translation>Kreuzen Sie ein Teilbild an.</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at %3% of that size.</source>
        <translation>%1 × %2 mm, gezeigt in %3% dieser Größe.</translation>
    </message>
    <message>
        <source>%1 × %2 mm, shown at that size.</source>
        <translation>%1 × %2 mm, in Originalgröße gezeigt.</translation>
    </message>
    <message>
        <source>The text is %1 pt, so that all labels fit.</source>
        <translation>Der Text hat %1 pt, damit alle Beschriftungen passen.</translation>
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
        <translation>Exportiere</translation>
    </message>
    <message>
        <source>&amp;Export Figure…</source>
        <translation>&amp;Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export All &amp;Figures…</source>
        <translation>Alle Abbildungen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation>Alle Abbildungen exportieren</translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation>Zahlen (*.csv)</translation>
    </message>
    <message>
        <source>Export &amp;HTML Report…</source>
        <translation>&amp;HTML-Bericht exportieren…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Copied the figure.</source>
        <translation>Abbildung kopiert.</translation>
    </message>
    <message>
        <source>This view has nothing to export yet.</source>
        <translation>Diese Ansicht hat noch nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Save the numbers</source>
        <translation>Zahlen speichern</translation>
    </message>
    <message>
        <source>Save numbered frames</source>
        <translation>Nummerierte Einzelbilder speichern</translation>
    </message>
    <message>
        <source>Kept. Change the view and export again to set the two side by side.</source>
        <translation>Gemerkt. Ändern Sie die Ansicht und exportieren Sie erneut, um beide nebeneinanderzustellen.</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
</context>
<context>
    <name>heatprint::FingerprintForm</name>
    <message>
        <source>How each node is described</source>
        <translation>Wie jeder Knoten beschrieben wird</translation>
    </message>
    <message>
        <source>The first time or frequency</source>
        <translation>Die erste Zeit oder Frequenz</translation>
    </message>
    <message>
        <source>The last time or frequency</source>
        <translation>Die letzte Zeit oder Frequenz</translation>
    </message>
    <message>
        <source>How many times or frequencies are sampled</source>
        <translation>Wie viele Zeiten oder Frequenzen abgetastet werden</translation>
    </message>
    <message>
        <source>The longest walk, or the number of wavelet scales</source>
        <translation>Die längste Irrfahrt oder die Zahl der Wavelet-Skalen</translation>
    </message>
    <message>
        <source>The numbers at each node that the fingerprint starts from</source>
        <translation>Die Zahlen an jedem Knoten, von denen der Fingerabdruck ausgeht</translation>
    </message>
    <message>
        <source>How the nodes&apos; values become the graph&apos;s</source>
        <translation>Wie aus den Werten der Knoten die des Graphen werden</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpoliert</translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation>Taylor</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Automatic is exact, but estimates large components. Interpolate and Taylor give only traces.</source>
        <translation>Automatisch ist exakt, schätzt aber große Komponenten. Interpolieren und Taylor liefern nur Spuren.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Change the fingerprint</source>
        <translation>Fingerabdruck ändern</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1 gewählt</translation>
    </message>
</context>
<context>
    <name>heatprint::GeneratorDialog</name>
    <message>
        <source>Generate graphs</source>
        <translation>Graphen erzeugen</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Erdős–Rényi</source>
        <translation>Erdős–Rényi</translation>
    </message>
    <message>
        <source>Block model</source>
        <translation>Blockmodell</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Kleine Welt</translation>
    </message>
    <message>
        <source>Preferential attachment</source>
        <translation>Bevorzugte Anbindung</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Nodes in each</source>
        <translation>Knoten je Graph</translation>
    </message>
    <message>
        <source>Mean degree</source>
        <translation>Mittlerer Grad</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Edges between blocks</source>
        <translation>Kanten zwischen Blöcken</translation>
    </message>
    <message>
        <source>Edges rewired</source>
        <translation>Umgelegte Kanten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Each graph&apos;s model is its class.</source>
        <translation>Das Modell jedes Graphen ist seine Klasse.</translation>
    </message>
    <message>
        <source>The target is each graph&apos;s number of triangles.</source>
        <translation>Die Zielgröße ist die Zahl der Dreiecke jedes Graphen.</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphPane</name>
    <message>
        <source>Laying out…</source>
        <translation>Berechne Layout…</translation>
    </message>
    <message>
        <source>What colours the nodes</source>
        <translation>Wonach die Knoten gefärbt werden</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Lay out in three dimensions; drag to turn</source>
        <translation>Dreidimensional anordnen; zum Drehen ziehen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Write each node&apos;s label or name</source>
        <translation>Label oder Namen jedes Knotens anzeigen</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Place the nodes at the file&apos;s coordinates</source>
        <translation>Die Knoten an die Koordinaten aus der Datei setzen</translation>
    </message>
    <message>
        <source>Fit the graph (F). Drag to pan, scroll to zoom, Shift-drag to select a box.</source>
        <translation>Graph einpassen (F). Ziehen verschiebt, Scrollen zoomt, Umschalt-Ziehen wählt ein Rechteck.</translation>
    </message>
    <message>
        <source>Sweep the scale</source>
        <translation>Die Skala durchlaufen</translation>
    </message>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation>Die Skala: Kurze Zeiten erfassen die Nachbarn eines Knotens, lange den ganzen Graphen</translation>
    </message>
    <message>
        <source>Fixed colours</source>
        <translation>Feste Farben</translation>
    </message>
    <message>
        <source>Keep one colour range for all scales</source>
        <translation>Einen Farbbereich für alle Skalen beibehalten</translation>
    </message>
    <message>
        <source>4 scales</source>
        <translation>4 Skalen</translation>
    </message>
    <message>
        <source>Show the graph at four scales side by side</source>
        <translation>Den Graphen auf vier Skalen nebeneinander zeigen</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Subtract the classes&apos; common trace, to see at which times they differ</source>
        <translation>Die gemeinsame Spur der Klassen abziehen, um zu sehen, zu welchen Zeiten sie sich unterscheiden</translation>
    </message>
    <message>
        <source>Four scales</source>
        <translation>Vier Skalen</translation>
    </message>
    <message>
        <source>Put a unit of heat on a node and let it spread along the edges for a time t. The heat kernel says how much has then reached each node. What a node retains describes its neighbours at short times, and the whole graph at long ones. The trace is the sum of that over all nodes.</source>
        <translation>Eine Wärmeeinheit wird auf einen Knoten gelegt und breitet sich eine Zeit t lang über die Kanten aus. Der Wärmekern gibt an, wie viel dann jeden Knoten erreicht hat. Die Restwärme eines Knotens beschreibt bei kurzen Zeiten seine Nachbarn, bei langen den ganzen Graphen. Die Spur ist ihre Summe über alle Knoten.</translation>
    </message>
    <message>
        <source>%1, at four scales</source>
        <translation>%1, auf vier Skalen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation>%1, Graph %2</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>Zeit t</translation>
    </message>
    <message>
        <source>all graphs</source>
        <translation>alle Graphen</translation>
    </message>
    <message>
        <source>this graph</source>
        <translation>dieser Graph</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Heat trace</source>
        <translation>Wärmespur</translation>
    </message>
    <message>
        <source>Wave trace</source>
        <translation>Wellenspur</translation>
    </message>
    <message>
        <source>Lines are each class&apos;s median; bands run from its 10th to its 90th percentile. Click to set the time.</source>
        <translation>Linien zeigen den Median jeder Klasse, Bänder reichen vom 10. bis zum 90. Perzentil. Ein Klick setzt die Zeit.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechne…</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphTable</name>
    <message>
        <source>Drawing thumbnails</source>
        <translation>Zeichne Miniaturen</translation>
    </message>
    <message>
        <source>In the filter: %1</source>
        <translation>Im Filter: %1</translation>
    </message>
</context>
<context>
    <name>heatprint::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>This graph has no nodes.</source>
        <translation>Dieser Graph hat keine Knoten.</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Only some edges are drawn; zoom in for more.</source>
        <translation>Nur ein Teil der Kanten ist gezeichnet; Zoomen zeigt mehr.</translation>
    </message>
    <message>
        <source>No OpenGL: large graphs are drawn with fewer edges.</source>
        <translation>Kein OpenGL: Große Graphen werden mit weniger Kanten gezeichnet.</translation>
    </message>
</context>
<context>
    <name>heatprint::HistogramPane</name>
    <message>
        <source>Whose histogram to show</source>
        <translation>Wessen Histogramm gezeigt wird</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>Dieser Graph</translation>
    </message>
    <message>
        <source>Selection&apos;s mean</source>
        <translation>Auswahlmittel</translation>
    </message>
    <message>
        <source>Class means</source>
        <translation>Klassenmittel</translation>
    </message>
    <message>
        <source>Class difference</source>
        <translation>Klassendifferenz</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>The class to subtract from</source>
        <translation>Die Klasse, von der abgezogen wird</translation>
    </message>
    <message>
        <source>The class to subtract</source>
        <translation>Die Klasse, die abgezogen wird</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Divide each graph&apos;s counts by its size, which raw counts mostly measure</source>
        <translation>Die Anzahlen jedes Graphen durch seine Größe teilen, denn rohe Anzahlen messen vor allem diese</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Beste zuerst</translation>
    </message>
    <message>
        <source>Rank the channels by how well their best cell separates the classes</source>
        <translation>Die Kanäle danach ordnen, wie gut ihre beste Zelle die Klassen trennt</translation>
    </message>
    <message>
        <source>The chosen bin&apos;s centre</source>
        <translation>Die Mitte des gewählten Bins</translation>
    </message>
    <message>
        <source>The chosen bin&apos;s width, σ</source>
        <translation>Die Breite σ des gewählten Bins</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Put back this channel&apos;s bins that were moved by hand</source>
        <translation>Die von Hand verschobenen Bins dieses Kanals zurücksetzen</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>A fingerprint gives every node some curves, such as the heat that it retains over time. Each kind of curve is a channel, and each place along it a point. A channel&apos;s histogram counts, at every point, how many nodes have a value in each bin.</source>
        <translation>Ein Fingerabdruck gibt jedem Knoten einige Kurven, etwa seine Restwärme über die Zeit. Jede Art von Kurve ist ein Kanal und jede Stelle darauf ein Punkt. Das Histogramm eines Kanals zählt an jedem Punkt, wie viele Knoten einen Wert in jedem Bin haben.</translation>
    </message>
    <message>
        <source>An ordinary bin counts a node either fully or not at all. A fuzzy bin is a smooth bump with a centre and a width: a node counts most at the centre and less further out, so a small change in the graph makes only a small change in the histogram.</source>
        <translation>Ein gewöhnlicher Bin zählt einen Knoten ganz oder gar nicht. Ein unscharfer Bin ist eine glatte Glocke mit Mitte und Breite: Ein Knoten zählt in der Mitte am meisten und weiter außen weniger, sodass eine kleine Änderung des Graphen das Histogramm nur wenig ändert.</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Switch a channel</source>
        <translation>Kanal umschalten</translation>
    </message>
    <message>
        <source>Reset bins</source>
        <translation>Bins zurücksetzen</translation>
    </message>
    <message>
        <source>Move a bin</source>
        <translation>Bin verschieben</translation>
    </message>
    <message>
        <source>All channels, with their best separation. %1</source>
        <translation>Alle Kanäle mit ihrer besten Trennung. %1</translation>
    </message>
    <message>
        <source>All channels. %1</source>
        <translation>Alle Kanäle. %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Column at %1</source>
        <translation>Spalte bei %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Drag a bin</source>
        <translation>Bin ziehen</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>Bin %1</translation>
    </message>
</context>
<context>
    <name>heatprint::ImagePlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>heatprint::ImportDialog</name>
    <message>
        <source>The format, where name and content do not tell</source>
        <translation>Das Format, falls Name und Inhalt es nicht verraten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns</source>
        <translation>Ob die erste Zeile einer Tabelle die Spalten benennt</translation>
    </message>
    <message>
        <source>Is a header</source>
        <translation>Ist Kopfzeile</translation>
    </message>
    <message>
        <source>Is data</source>
        <translation>Enthält Daten</translation>
    </message>
    <message>
        <source>The column of an edge table that says which graph an edge is in, by name or number</source>
        <translation>Die Spalte einer Kantentabelle, die den Graphen jeder Kante angibt, als Name oder Nummer</translation>
    </message>
    <message>
        <source>Whether edges have weights, and from which attribute</source>
        <translation>Ob Kanten Gewichte haben und aus welchem Attribut</translation>
    </message>
    <message>
        <source>As the file has them</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Heat cannot spread along a negative weight</source>
        <translation>Wärme kann sich nicht über ein negatives Gewicht ausbreiten</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Drop those edges</source>
        <translation>Kanten verwerfen</translation>
    </message>
    <message>
        <source>Take absolute values</source>
        <translation>Beträge nehmen</translation>
    </message>
    <message>
        <source>Correlation matrices join every pair; keep the strongest edges</source>
        <translation>Korrelationsmatrizen verbinden alle Paare; nur die stärksten Kanten behalten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>From a weight of</source>
        <translation>Ab Gewicht</translation>
    </message>
    <message>
        <source>To a density of</source>
        <translation>Bis zur Dichte</translation>
    </message>
    <message>
        <source>Each node&apos;s top</source>
        <translation>Top-k je Knoten</translation>
    </message>
    <message>
        <source>The least weight, the share of all pairs, or the edges for each node</source>
        <translation>Das Mindestgewicht, der Anteil aller Paare oder die Kanten je Knoten</translation>
    </message>
    <message>
        <source>A table whose rows name the graphs and give their labels</source>
        <translation>Eine Tabelle, deren Zeilen die Graphen nennen und ihre Labels angeben</translation>
    </message>
    <message>
        <source>Ticked attributes combine into the one label of a node</source>
        <translation>Angekreuzte Attribute ergeben zusammen das Label eines Knotens</translation>
    </message>
    <message>
        <source>How the table&apos;s rows belong to the graphs</source>
        <translation>Wie die Zeilen der Tabelle zu den Graphen gehören</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Forget your answers about gaps and spellings</source>
        <translation>Ihre Antworten zu Lücken und Schreibweisen vergessen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Table of labels</source>
        <translation>Labeltabelle</translation>
    </message>
    <message>
        <source>Joined by</source>
        <translation>Verknüpft über</translation>
    </message>
    <message>
        <source>Node label</source>
        <translation>Knotenlabel</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>If negative</source>
        <translation>Falls negativ</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Graph ids in</source>
        <translation>Graph-IDs in</translation>
    </message>
    <message>
        <source>Open a table of labels</source>
        <translation>Labeltabelle öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>It can be opened once this is answered</source>
        <translation>Die Daten lassen sich öffnen, sobald dies beantwortet ist</translation>
    </message>
    <message>
        <source>The rows&apos; order</source>
        <translation>Die Reihenfolge der Zeilen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>It cannot be opened this way</source>
        <translation>So lässt es sich nicht öffnen</translation>
    </message>
    <message>
        <source>Graphs: %1   Nodes: %2   Edges: %3</source>
        <translation>Graphen: %1   Knoten: %2   Kanten: %3</translation>
    </message>
</context>
<context>
    <name>heatprint::ImportPreview</name>
    <message>
        <source>The first graph</source>
        <translation>Der erste Graph</translation>
    </message>
    <message>
        <source>What the import merged, dropped or assumed</source>
        <translation>Was der Import zusammengeführt, verworfen oder angenommen hat</translation>
    </message>
    <message>
        <source>The beginning of the file</source>
        <translation>Der Anfang der Datei</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>heatprint::Importer</name>
    <message>
        <source>Opening</source>
        <translation>Öffne</translation>
    </message>
</context>
<context>
    <name>heatprint::Job</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>heatprint::LinePlot</name>
    <message>
        <source>Divide the trace by nothing, by that of the empty graph, or by that of the complete graph</source>
        <translation>Die Spur nicht teilen, durch die des leeren oder durch die des vollständigen Graphen teilen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>÷ complete</source>
        <translation>÷ vollständig</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>trace per node</source>
        <translation>Spur je Knoten</translation>
    </message>
    <message>
        <source>trace ÷ complete</source>
        <translation>Spur ÷ vollständig</translation>
    </message>
    <message>
        <source>Taylor, small t only</source>
        <translation>Taylor, nur kleine t</translation>
    </message>
    <message>
        <source>interpolated, with bounds</source>
        <translation>interpoliert, mit Schranken</translation>
    </message>
    <message>
        <source>%1, estimate ± %2%</source>
        <translation>%1, Schätzung ± %2%</translation>
    </message>
</context>
<context>
    <name>heatprint::MainWindow</name>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>Sehen, was Ihre Graphen unterscheidet, es abstimmen und darauf trainieren.</translation>
    </message>
    <message>
        <source>For figures with no display, see heatprint figure --help.</source>
        <translation>Für Abbildungen ohne Bildschirm siehe heatprint figure --help.</translation>
    </message>
    <message>
        <source>A project; or a file, folder or archive, several files, sample:NAME, or tu:NAME to download</source>
        <translation>Ein Projekt; oder eine Datei, ein Ordner, ein Archiv, mehrere Dateien, sample:NAME oder tu:NAME zum Herunterladen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Find Graphs</source>
        <translation>Graphen &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;What Does This Page Show?</source>
        <translation>&amp;Was zeigt diese Seite?</translation>
    </message>
    <message>
        <source>&amp;About Heatprint</source>
        <translation>Über &amp;Heatprint</translation>
    </message>
</context>
<context>
    <name>heatprint::MapPane</name>
    <message>
        <source>What graphs are compared by</source>
        <translation>Woran Graphen verglichen werden</translation>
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
        <translation>Die zwei Richtungen größter Varianz</translation>
    </message>
    <message>
        <source>Keeps neighbours together; distances between groups mean little</source>
        <translation>Hält Nachbarn zusammen; Abstände zwischen Gruppen besagen wenig</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>Die Zahl der Cluster</translation>
    </message>
    <message>
        <source>What colours the points</source>
        <translation>Wonach die Punkte gefärbt werden</translation>
    </message>
    <message>
        <source>Drawing thumbnails</source>
        <translation>Zeichne Miniaturen</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Model&apos;s hidden layer</source>
        <translation>Verborgene Schicht</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Fit the map (F). Drag a lasso to select, Shift-drag to pan, scroll to zoom.</source>
        <translation>Karte einpassen (F). Ziehen wählt per Lasso, Umschalt-Ziehen verschiebt, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Each point is a graph. Its signature is a list of numbers that does not depend on how its nodes are numbered, and graphs with similar signatures lie close together. Drag a lasso around points to select them in every view.</source>
        <translation>Jeder Punkt ist ein Graph. Seine Signatur ist eine Liste von Zahlen, die nicht von der Nummerierung der Knoten abhängt, und Graphen mit ähnlichen Signaturen liegen nah beieinander. Ziehen Sie ein Lasso um Punkte, um sie in allen Ansichten zu wählen.</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1 (grey: set aside)</source>
        <translation>%1 (grau: zurückgelegt)</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechne…</translation>
    </message>
    <message>
        <source>UMAP %1</source>
        <translation>UMAP %1</translation>
    </message>
    <message>
        <source>PC %1 (%2%)</source>
        <translation>PC %1 (%2%)</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Graph %1
%2: %3</source>
        <translation>Graph %1
%2: %3</translation>
    </message>
</context>
<context>
    <name>heatprint::Mapping</name>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation>Projiziere</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Bilde Cluster</translation>
    </message>
    <message>
        <source>Ranking outliers</source>
        <translation>Ordne Ausreißer</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Suche Nachbarn</translation>
    </message>
</context>
<context>
    <name>heatprint::Pages</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Methodenvergleich</translation>
    </message>
</context>
<context>
    <name>heatprint::PairPane</name>
    <message>
        <source>The scale: short times see a node&apos;s neighbours, long ones the whole graph</source>
        <translation>Die Skala: Kurze Zeiten erfassen die Nachbarn eines Knotens, lange den ganzen Graphen</translation>
    </message>
    <message>
        <source>The Euclidean distance between the traces, and NetLSD&apos;s lower bound on the Gromov–Wasserstein distance</source>
        <translation>Der euklidische Abstand der Spuren und die untere Schranke von NetLSD für den Gromov–Wasserstein-Abstand</translation>
    </message>
    <message>
        <source>Two graphs</source>
        <translation>Zwei Graphen</translation>
    </message>
    <message>
        <source>Their traces</source>
        <translation>Ihre Spuren</translation>
    </message>
    <message>
        <source>Most different</source>
        <translation>Max. Differenz</translation>
    </message>
    <message>
        <source>Go to the scale at which the traces differ most</source>
        <translation>Zur Skala gehen, auf der sich die Spuren am stärksten unterscheiden</translation>
    </message>
    <message>
        <source>graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>%1, graph %2</source>
        <translation>%1, Graph %2</translation>
    </message>
    <message>
        <source>Select two graphs, or one and a similar one from the list.</source>
        <translation>Wählen Sie zwei Graphen oder einen und dazu einen ähnlichen aus der Liste.</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>Heat retained at %1</source>
        <translation>Restwärme bei %1</translation>
    </message>
    <message>
        <source>Wave at its source at %1</source>
        <translation>Welle an der Quelle bei %1</translation>
    </message>
    <message>
        <source>time t</source>
        <translation>Zeit t</translation>
    </message>
    <message>
        <source>Their traces are the same</source>
        <translation>Ihre Spuren sind gleich</translation>
    </message>
    <message>
        <source>The traces are %1 apart, and differ most at t&#xa0;=&#xa0;%3. Gromov–Wasserstein distance ≥&#xa0;%2</source>
        <translation>Spurabstand %1, größte Differenz bei t&#xa0;=&#xa0;%3. Gromov-Wasserstein-Abstand ≥&#xa0;%2</translation>
    </message>
    <message>
        <source>%1 (estimates)</source>
        <translation>%1 (Schätzungen)</translation>
    </message>
    <message>
        <source>Heat traces</source>
        <translation>Wärmespuren</translation>
    </message>
    <message>
        <source>Wave traces</source>
        <translation>Wellenspuren</translation>
    </message>
</context>
<context>
    <name>heatprint::ParameterEdit</name>
    <message>
        <source>%1, from %2 to %3. Clear it for the default.</source>
        <translation>%1, von %2 bis %3. Leer lassen für die Vorgabe.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
</context>
<context>
    <name>heatprint::PlanForm</name>
    <message>
        <source>Each ticked collection is a column</source>
        <translation>Jede gewählte Sammlung ist eine Spalte</translation>
    </message>
    <message>
        <source>Each ticked method is a row</source>
        <translation>Jede gewählte Methode ist eine Zeile</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Run every method on the same folds of every collection</source>
        <translation>Jede Methode auf denselben Folds jeder Sammlung ausführen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a collection</source>
        <translation>Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Repeat a study</source>
        <translation>Studie wiederholen</translation>
    </message>
    <message>
        <source>Run one of the papers&apos; experiments</source>
        <translation>Ein Experiment aus den Artikeln ausführen</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>My recipe: %1</source>
        <translation>Mein Rezept: %1</translation>
    </message>
    <message>
        <source>Add a collection to compare methods on.</source>
        <translation>Fügen Sie eine Sammlung hinzu, um Methoden darauf zu vergleichen.</translation>
    </message>
    <message>
        <source>%1, as set on the Train page.</source>
        <translation>%1, wie auf der Seite Training eingestellt.</translation>
    </message>
</context>
<context>
    <name>heatprint::Prediction</name>
    <message>
        <source>Predicting</source>
        <translation>Berechne Vorhersagen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportiere</translation>
    </message>
    <message>
        <source>Test predictions of %1</source>
        <translation>Testvorhersagen von %1</translation>
    </message>
    <message>
        <source>For the model, the data was read again as its training data was.</source>
        <translation>Für das Modell wurden die Daten erneut gelesen, so wie seine Trainingsdaten.</translation>
    </message>
    <message>
        <source>For the model, the data was read again as its training data was: %1.</source>
        <translation>Für das Modell wurden die Daten erneut gelesen, so wie seine Trainingsdaten: %1.</translation>
    </message>
    <message>
        <source>Predictions of %1 by %2</source>
        <translation>Vorhersagen für %1 durch %2</translation>
    </message>
</context>
<context>
    <name>heatprint::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>How many threads work at once</source>
        <translation>Wie viele Threads gleichzeitig arbeiten</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>For graphs, networks and caches together; what the caches cannot keep is computed again</source>
        <translation>Für Graphen, Netze und Caches zusammen; was die Caches nicht fassen, wird neu berechnet</translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation>Wo Netze trainiert werden</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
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
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The language changes at the next start. German and Chinese are model-translated.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Deutsch und Chinesisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectActions</name>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Projects (*.heatprint)</source>
        <translation>Projekte (*.heatprint)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save this work as a project? Runs under way will go on from their last finished fold when you open it.</source>
        <translation>Diese Arbeit als Projekt speichern? Aktive Läufe werden beim Öffnen ab ihrem letzten beendeten Fold fortgesetzt.</translation>
    </message>
    <message>
        <source>Save this work as a project? It keeps the recipe, the views, and the runs with their models.</source>
        <translation>Diese Arbeit als Projekt speichern? Es enthält das Rezept, die Ansichten und die Läufe mit ihren Modellen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>%1 has been saved from elsewhere since this work began.</source>
        <translation>%1 wurde seit Beginn dieser Arbeit von anderer Stelle gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Locate &amp;Files…</source>
        <translation>&amp;Dateien suchen…</translation>
    </message>
    <message>
        <source>Locate the data</source>
        <translation>Daten suchen</translation>
    </message>
    <message>
        <source>Locate F&amp;older…</source>
        <translation>&amp;Ordner suchen…</translation>
    </message>
    <message>
        <source>&amp;Use It Anyway</source>
        <translation>&amp;Trotzdem verwenden</translation>
    </message>
    <message>
        <source>The project&apos;s data</source>
        <translation>Die Daten des Projekts</translation>
    </message>
    <message>
        <source>If you use it anyway, the runs keep their curves and models, but are no longer linked to its graphs.</source>
        <translation>Wenn Sie die Daten trotzdem verwenden, behalten die Läufe ihre Kurven und Modelle, sind aber nicht mehr mit den Graphen verknüpft.</translation>
    </message>
    <message>
        <source>Recover work</source>
        <translation>Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Heatprint did not close properly. Recover the unsaved work of %1?</source>
        <translation>Heatprint wurde nicht ordnungsgemäß beendet. Die ungespeicherte Arbeit vom %1 wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
</context>
<context>
    <name>heatprint::ProjectKeeper</name>
    <message>
        <source>Opening the project</source>
        <translation>Öffne Projekt</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Speichere Projekt</translation>
    </message>
    <message>
        <source>The project was not opened, because you began other work while it was being read.</source>
        <translation>Das Projekt wurde nicht geöffnet, weil Sie während des Lesens eine andere Arbeit begonnen haben.</translation>
    </message>
    <message>
        <source>The data in %1 is not what the project was saved with: %2.</source>
        <translation>Die Daten in %1 sind nicht die, mit denen das Projekt gespeichert wurde: %2.</translation>
    </message>
    <message>
        <source>The project&apos;s data cannot be read. %1</source>
        <translation>Die Daten des Projekts können nicht gelesen werden. %1</translation>
    </message>
</context>
<context>
    <name>heatprint::ProtocolForm</name>
    <message>
        <source>How graphs are split into training, validation and test</source>
        <translation>Wie Graphen in Training, Validierung und Test aufgeteilt werden</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>Die Zahl der Folds</translation>
    </message>
    <message>
        <source>How often the protocol is repeated with other splits</source>
        <translation>Wie oft das Protokoll mit anderen Splits wiederholt wird</translation>
    </message>
    <message>
        <source>The most passes over the training graphs</source>
        <translation>Die Höchstzahl der Durchgänge durch die Trainingsgraphen</translation>
    </message>
    <message>
        <source>The learning rate; by default 0.0001 for classes and 0.001 for a number</source>
        <translation>Die Lernrate; standardmäßig 0.0001 für Klassen und 0.001 für eine Zahl</translation>
    </message>
    <message>
        <source>Fixes the splits and the training</source>
        <translation>Legt die Splits und das Training fest</translation>
    </message>
    <message>
        <source>Where networks train</source>
        <translation>Wo Netze trainiert werden</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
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
        <translation>Balance</translation>
    </message>
    <message>
        <source>Weigh each class by the inverse of its size</source>
        <translation>Jede Klasse mit dem Kehrwert ihrer Größe gewichten</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>Training ändern</translation>
    </message>
    <message>
        <source>Change the protocol</source>
        <translation>Protokoll ändern</translation>
    </message>
    <message>
        <source>Open a split</source>
        <translation>Split öffnen</translation>
    </message>
    <message>
        <source>Folds (*.json)</source>
        <translation>Folds (*.json)</translation>
    </message>
    <message>
        <source>Open a folder with train, valid and test</source>
        <translation>Ordner mit train, valid und test öffnen</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Holdout, 65:15:20</source>
        <translation>Holdout, 65:15:20</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Split from a file…</source>
        <translation>Split aus Datei…</translation>
    </message>
    <message>
        <source>Split from a folder…</source>
        <translation>Split aus Ordner…</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Doppelgänger</translation>
    </message>
    <message>
        <source>What stays on one side of every split. A column keeps look-alikes together too; Nothing is the papers&apos; protocol.</source>
        <translation>Was bei jedem Split auf einer Seite bleibt. Eine Spalte hält auch Doppelgänger zusammen; „Nichts“ ist das Protokoll der Veröffentlichungen.</translation>
    </message>
    <message>
        <source>Split by %1</source>
        <translation>Split nach %1</translation>
    </message>
</context>
<context>
    <name>heatprint::QuestionBar</name>
    <message>
        <source>Take as classes</source>
        <translation>Als Klassen nehmen</translation>
    </message>
    <message>
        <source>Take as amounts</source>
        <translation>Als Mengen nehmen</translation>
    </message>
    <message>
        <source>%1 is a gap</source>
        <translation>%1 ist eine Lücke</translation>
    </message>
    <message>
        <source>It is a class</source>
        <translation>Es ist eine Klasse</translation>
    </message>
    <message>
        <source>It is a gap</source>
        <translation>Es ist eine Lücke</translation>
    </message>
    <message>
        <source>One class</source>
        <translation>Eine Klasse</translation>
    </message>
    <message>
        <source>Several classes</source>
        <translation>Mehrere Klassen</translation>
    </message>
    <message>
        <source>Use the weights</source>
        <translation>Gewichte nutzen</translation>
    </message>
    <message>
        <source>Ignore the weights</source>
        <translation>Gewichte ignorieren</translation>
    </message>
    <message>
        <source>Drop those edges</source>
        <translation>Kanten verwerfen</translation>
    </message>
    <message>
        <source>Take absolute values</source>
        <translation>Beträge nehmen</translation>
    </message>
    <message>
        <source>It is a header</source>
        <translation>Es ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>It is data</source>
        <translation>Es sind Daten</translation>
    </message>
    <message>
        <source>Join by row</source>
        <translation>Zeilenweise verknüpfen</translation>
    </message>
    <message>
        <source>Join by column %1</source>
        <translation>Über Spalte %1 verknüpfen</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
</context>
<context>
    <name>heatprint::QueueDialog</name>
    <message>
        <source>Each ticked recipe becomes a run</source>
        <translation>Jedes angekreuzte Rezept wird ein Lauf</translation>
    </message>
    <message>
        <source>Numbers of bins to try</source>
        <translation>Zu testende Bin-Zahlen</translation>
    </message>
    <message>
        <source>Widths to try</source>
        <translation>Zu testende Breiten</translation>
    </message>
    <message>
        <source>Learning rates to try</source>
        <translation>Zu testende Lernraten</translation>
    </message>
    <message>
        <source>Queue runs</source>
        <translation>Läufe einreihen</translation>
    </message>
    <message>
        <source>Several recipes</source>
        <translation>Mehrere Rezepte</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>Gittersuche</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Every combination is trained in every fold, and each fold tests the one with its lowest validation loss.</source>
        <translation>Jede Kombination wird in jedem Fold trainiert, und jeder Fold testet die mit seinem kleinsten Validierungsverlust.</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Silverman</source>
        <translation>Silverman</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Bins</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>Breiten</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Lernraten</translation>
    </message>
    <message>
        <source>as in the recipe</source>
        <translation>wie im Rezept</translation>
    </message>
</context>
<context>
    <name>heatprint::RecentMenu</name>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
</context>
<context>
    <name>heatprint::RecipePanel</name>
    <message>
        <source>The paper&apos;s methods, and other named recipes</source>
        <translation>Die Methoden des Papers und andere benannte Rezepte</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Merken…</translation>
    </message>
    <message>
        <source>Keep this recipe as a preset</source>
        <translation>Dieses Rezept als Vorlage merken</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train this recipe in the background</source>
        <translation>Dieses Rezept im Hintergrund trainieren</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Train Auto</source>
        <translation>Auto trainieren</translation>
    </message>
    <message>
        <source>Train the recipe that needs no tuning, and leave this one as it is</source>
        <translation>Das Rezept trainieren, das keine Abstimmung braucht; dieses bleibt, wie es ist</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Five-fold cross-validation of a linear model on this recipe, beside one that knows only each graph&apos;s number of nodes, and a constant guess</source>
        <translation>Fünffache Kreuzvalidierung eines linearen Modells auf diesem Rezept, neben einem, das nur die Knotenzahl jedes Graphen kennt, und einer konstanten Antwort</translation>
    </message>
    <message>
        <source>How well the best cell separates the classes once size is accounted for, from 0 to 1. Click to go there.</source>
        <translation>Wie gut die beste Zelle die Klassen trennt, um die Größe bereinigt, von 0 bis 1. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>Set a fifth aside for testing</source>
        <translation>Testfünftel zurücklegen</translation>
    </message>
    <message>
        <source>Tuning by eye leaks labels into the choice. These graphs stay out of class views and scores, and test an edited recipe fairly.</source>
        <translation>Beim Abstimmen nach Augenmaß fließen Labels in die Wahl ein. Diese Graphen bleiben aus Klassenansichten und Bewertungen heraus und testen ein bearbeitetes Rezept fair.</translation>
    </message>
    <message>
        <source>Change what is set aside</source>
        <translation>Zurückgelegte Graphen ändern</translation>
    </message>
    <message>
        <source>Best separation</source>
        <translation>Beste Trennung</translation>
    </message>
    <message>
        <source>from size alone</source>
        <translation>nur aus der Größe</translation>
    </message>
    <message>
        <source>constant guess</source>
        <translation>konstante Antwort</translation>
    </message>
    <message>
        <source>Keep as a preset</source>
        <translation>Als Vorlage merken</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>The fifth is spent: it was in view, and is no fair test any more.</source>
        <translation>Das Fünftel ist verbraucht: Es war sichtbar und ist kein fairer Test mehr.</translation>
    </message>
    <message>
        <source>The fifth has tested this recipe. A further edit spends it.</source>
        <translation>Das Fünftel hat dieses Rezept getestet. Eine weitere Änderung verbraucht es.</translation>
    </message>
    <message>
        <source>%1, sample</source>
        <translation>%1, Stichpr.</translation>
    </message>
    <message>
        <source>Linear probe, accuracy</source>
        <translation>Lin. Sonde, Genauigk.</translation>
    </message>
    <message>
        <source>Linear probe, %1</source>
        <translation>Lineare Probe, %1</translation>
    </message>
</context>
<context>
    <name>heatprint::RunList</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Test result</source>
        <translation>Testergebnis</translation>
    </message>
    <message>
        <source>Data and target</source>
        <translation>Daten und Zielgröße</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fertig in %1</translation>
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
        <translation>%1, %2 Graphen/s</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopped; best model kept</source>
        <translation>Gestoppt; bestes Modell behalten</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starte…</translation>
    </message>
    <message>
        <source>%1 of %2 folds, %3 left</source>
        <translation>%1 von %2 Folds, noch %3</translation>
    </message>
    <message>
        <source>Ticked runs are drawn beside the selected one.</source>
        <translation>Angekreuzte Läufe werden neben dem gewählten gezeichnet.</translation>
    </message>
</context>
<context>
    <name>heatprint::SaveGuard</name>
    <message>
        <source>Checking the file&apos;s name</source>
        <translation>Prüfe den Dateinamen</translation>
    </message>
</context>
<context>
    <name>heatprint::SettingsButton</name>
    <message>
        <source>The learner&apos;s other settings</source>
        <translation>Die weiteren Einstellungen des Lernverfahrens</translation>
    </message>
    <message>
        <source>Change the training</source>
        <translation>Training ändern</translation>
    </message>
    <message>
        <source>%1 set</source>
        <translation>%1 gesetzt</translation>
    </message>
</context>
<context>
    <name>heatprint::SimilarList</name>
    <message>
        <source>Similar</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>The nearest neighbours of the selected graph. Click one to compare, or double-click to go there.</source>
        <translation>Die nächsten Nachbarn des gewählten Graphen. Ein Klick vergleicht, ein Doppelklick führt dorthin.</translation>
    </message>
    <message>
        <source>The graphs farthest from their five nearest neighbours</source>
        <translation>Die Graphen mit dem größten Abstand zu ihren fünf nächsten Nachbarn</translation>
    </message>
    <message>
        <source>Which graph of the file, counting from 0</source>
        <translation>Welcher Graph der Datei, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Similar graphs or outliers</source>
        <translation>Ähnliche Graphen oder Ausreißer</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Find the graphs here that are nearest to one in another file</source>
        <translation>Hier die Graphen finden, die einem aus einer anderen Datei am nächsten sind</translation>
    </message>
    <message>
        <source>Find graphs similar to…</source>
        <translation>Graphen finden, ähnlich zu…</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>to graph %1</source>
        <translation>zu Graph %1</translation>
    </message>
</context>
<context>
    <name>heatprint::StandingsTable</name>
    <message>
        <source>The methods&apos; results. Click a column to plot it.</source>
        <translation>Die Ergebnisse der Methoden. Klicken Sie auf eine Spalte, um sie darzustellen.</translation>
    </message>
    <message>
        <source>too large for the memory</source>
        <translation>zu groß für den Speicher</translation>
    </message>
    <message>
        <source>%1 s · %2 MB</source>
        <translation>%1 s · %2 MB</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 of %2 folds</source>
        <translation>%1 von %2 Folds</translation>
    </message>
    <message>
        <source>Against the best, p = %1</source>
        <translation>Gegen das Beste: p = %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
</context>
<context>
    <name>heatprint::StartPage</name>
    <message>
        <source>Drawing samples</source>
        <translation>Zeichne Beispiele</translation>
    </message>
    <message>
        <source>Open a collection…</source>
        <translation>Sammlung öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Download a benchmark…</source>
        <translation>Benchmark herunterladen…</translation>
    </message>
    <message>
        <source>Generate graphs…</source>
        <translation>Graphen erzeugen…</translation>
    </message>
    <message>
        <source>Heatprint</source>
        <translation>Heatprint</translation>
    </message>
    <message>
        <source>See what tells your graphs apart, tune it, and train on it.</source>
        <translation>Sehen, was Ihre Graphen unterscheidet, es abstimmen und darauf trainieren.</translation>
    </message>
    <message>
        <source>Or drop files here: edge lists, matrices, GraphML, SMILES, SDF, TUDataset and more.</source>
        <translation>Oder Dateien hier ablegen: Kantenlisten, Matrizen, GraphML, SMILES, SDF, TUDataset und mehr.</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>Oder ein Beispiel ausprobieren</translation>
    </message>
</context>
<context>
    <name>heatprint::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel this job</source>
        <translation>Diesen Vorgang abbrechen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>1 graph</source>
        <translation>1 Graph</translation>
    </message>
    <message>
        <source>%1 graphs</source>
        <translation>%1 Graphen</translation>
    </message>
    <message>
        <source>CPU, 1 thread</source>
        <translation>CPU, 1 Thread</translation>
    </message>
    <message>
        <source>CPU, %1 threads</source>
        <translation>CPU, %1 Threads</translation>
    </message>
    <message>
        <source>runs under way: %1</source>
        <translation>aktive Läufe: %1</translation>
    </message>
</context>
<context>
    <name>heatprint::StructurePane</name>
    <message>
        <source>The class whose structures are shown</source>
        <translation>Die Klasse, deren Strukturen gezeigt werden</translation>
    </message>
    <message>
        <source>Finding structures</source>
        <translation>Strukturen werden gesucht</translation>
    </message>
    <message>
        <source>Typical structures</source>
        <translation>Typische Strukturen</translation>
    </message>
    <message>
        <source>The surroundings of a node that are far more common in this class than in the others, with the share of graphs that have them. Each adds most to those on its left. Grey nodes are only an example of what lies beyond. Click one to select its graphs.</source>
        <translation>Umgebungen eines Knotens, die in dieser Klasse viel häufiger sind als in den anderen, mit dem Anteil der Graphen, die sie enthalten. Jede ergänzt die links von ihr am meisten. Graue Knoten sind nur ein Beispiel für das, was dahinter liegt. Ein Klick wählt ihre Graphen aus.</translation>
    </message>
    <message>
        <source>Typical structures need graphs of several classes.</source>
        <translation>Typische Strukturen brauchen Graphen mehrerer Klassen.</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>neighbour</source>
        <translation>Nachbar</translation>
    </message>
    <message>
        <source>%1% against %2%</source>
        <translation>%1 % gegen %2 %</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechne…</translation>
    </message>
    <message>
        <source>Structures typical of %1: the share of its graphs with each, against the rest</source>
        <translation>Typisch für %1: Anteil der Graphen mit der Struktur, gegen den Rest</translation>
    </message>
    <message>
        <source>No small structure stands out in this class.</source>
        <translation>In dieser Klasse sticht keine kleine Struktur hervor.</translation>
    </message>
</context>
<context>
    <name>heatprint::StyleForm</name>
    <message>
        <source>Usual sizes</source>
        <translation>Übliche Größen</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>The figure&apos;s width</source>
        <translation>Die Breite der Abbildung</translation>
    </message>
    <message>
        <source>The figure&apos;s height</source>
        <translation>Die Höhe der Abbildung</translation>
    </message>
    <message>
        <source>The size of the text on the page</source>
        <translation>Die Größe des Texts auf der Seite</translation>
    </message>
    <message>
        <source>The resolution of a PNG</source>
        <translation>Die Auflösung eines PNG</translation>
    </message>
    <message>
        <source>How many panels stand side by side</source>
        <translation>Wie viele Teilbilder nebeneinanderstehen</translation>
    </message>
    <message>
        <source>The colour map; differences keep their own</source>
        <translation>Die Farbskala; Differenzen behalten ihre eigene</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Wie angezeigt</translation>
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
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>A white background</source>
        <translation>Weißer Hintergrund</translation>
    </message>
    <message>
        <source>A transparent background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Write each panel&apos;s title above it</source>
        <translation>Über jedes Teilbild seinen Titel schreiben</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Farbskala</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
</context>
<context>
    <name>heatprint::TargetCombo</name>
    <message>
        <source>The column to tell apart and predict, and whether it is a class or a number</source>
        <translation>Die Spalte, die unterschieden und vorhergesagt wird, und ob sie eine Klasse oder eine Zahl ist</translation>
    </message>
    <message>
        <source>Choose a target</source>
        <translation>Zielgröße wählen</translation>
    </message>
    <message>
        <source>%1, as classes</source>
        <translation>%1, als Klassen</translation>
    </message>
    <message>
        <source>%1, as a number</source>
        <translation>%1, als Zahl</translation>
    </message>
</context>
<context>
    <name>heatprint::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>heatprint::TrainPage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause or resume the selected run</source>
        <translation>Den gewählten Lauf pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop the selected run, and keep its best model so far</source>
        <translation>Den gewählten Lauf stoppen und sein bisher bestes Modell behalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove the selected run and its models from the project</source>
        <translation>Den gewählten Lauf und seine Modelle aus dem Projekt löschen</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>All scores of the selected run, and what it read</source>
        <translation>Alle Kennzahlen des gewählten Laufs und was er gelesen hat</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Show each cell as a share of its true class</source>
        <translation>Jede Zelle als Anteil ihrer wahren Klasse zeigen</translation>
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
        <translation>Richtig-Positive gegen Falsch-Positive</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision gegen Recall</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Drawing curves</source>
        <translation>Zeichne Kurven</translation>
    </message>
    <message>
        <source>Rows are the true classes and columns the predicted ones. A fold shows the graphs behind its validation curve until it ends, and then its test graphs. Click a cell to select its graphs.</source>
        <translation>Zeilen sind die wahren Klassen, Spalten die vorhergesagten. Ein Fold zeigt bis zu seinem Ende die Graphen hinter seiner Validierungskurve, danach seine Testgraphen. Ein Klick auf eine Zelle wählt ihre Graphen aus.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechne…</translation>
    </message>
    <message>
        <source>Queue several…</source>
        <translation>Mehrere Läufe…</translation>
    </message>
    <message>
        <source>Queue several recipes, or a grid search</source>
        <translation>Mehrere Rezepte oder eine Gittersuche einreihen</translation>
    </message>
    <message>
        <source>Press Train to run the recipe on the right.</source>
        <translation>Klicken Sie auf „Trainieren“, um das Rezept rechts auszuführen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>squared error</source>
        <translation>quadratischer Fehler</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>The run ended before its first epoch.</source>
        <translation>Der Lauf endete vor seiner ersten Epoche.</translation>
    </message>
    <message>
        <source>Waiting for the first epoch…</source>
        <translation>Warte auf die erste Epoche…</translation>
    </message>
    <message>
        <source>This method is fitted in one step, without epochs.</source>
        <translation>Diese Methode wird in einem Schritt angepasst, ohne Epochen.</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>Mittlerer absoluter Fehler</translation>
    </message>
    <message>
        <source>Confusion, %1</source>
        <translation>Konfusion, %1</translation>
    </message>
    <message>
        <source>Predicted against true, %1</source>
        <translation>Vorhergesagt gegen wahr, %1</translation>
    </message>
    <message>
        <source>ROC, %1</source>
        <translation>ROC, %1</translation>
    </message>
    <message>
        <source>Precision and recall, %1</source>
        <translation>Präzision und Recall, %1</translation>
    </message>
    <message>
        <source>A final model trains on every graph, so it has no test.</source>
        <translation>Ein finales Modell trainiert auf allen Graphen und hat daher keinen Test.</translation>
    </message>
</context>
<context>
    <name>heatprint::Training</name>
    <message>
        <source>Saving the model</source>
        <translation>Speichere Modell</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1, final</source>
        <translation>%1, final</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>%1 gespeichert. %2</translation>
    </message>
    <message>
        <source>%1, grid</source>
        <translation>%1, Gitter</translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation>Lauf %1 fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>,</source>
        <extracomment>Stands between thousands. It must not look like a decimal mark, so use a narrow space where a comma is one.</extracomment>
        <translation>&#x202f;</translation>
    </message>
</context>
</TS>
