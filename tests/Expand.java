// Reads a Solr synonym file with one of Lucene's analysers, and prints what each query becomes.
// Arguments: standard, english or documented; the file; the queries.

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeSet;
import org.apache.lucene.analysis.*;
import org.apache.lucene.analysis.en.*;
import org.apache.lucene.analysis.standard.*;
import org.apache.lucene.analysis.synonym.*;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

public class Expand {
    public static void main(String[] given) throws Exception {
        Analyzer analyser = given[0].equals("english") ? new EnglishAnalyzer() : new StandardAnalyzer();
        SolrSynonymParser parser = new SolrSynonymParser(true, true, analyser);
        parser.parse(Files.newBufferedReader(Path.of(given[1])));
        SynonymMap rules = parser.build();
        for (int place = 2; place < given.length; place++) {
            TokenStream tokens = new SynonymGraphFilter(analyser.tokenStream("", given[place]), rules, false);
            if (given[0].equals("documented")) {
                tokens = new PorterStemFilter(new StopFilter(tokens, EnglishAnalyzer.ENGLISH_STOP_WORDS_SET));
            }
            CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
            TreeSet<String> terms = new TreeSet<>();
            tokens.reset();
            while (tokens.incrementToken()) terms.add(term.toString());
            tokens.end();
            tokens.close();
            System.out.println(String.join(" ", terms));
        }
    }
}
