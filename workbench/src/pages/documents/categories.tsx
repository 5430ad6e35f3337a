// Learning the documents' categories, and guessing those that are missing.

import { useState } from "preact/hooks";
import { post, remove, type Schemas } from "@/api/client";
import { refresh, useGet } from "@/api/reads";
import { startJob } from "@/jobs/following";
import type { InCorpus } from "@/pages/corpus/overview";
import { Allowed } from "@/shared/access";
import { Button } from "@/shared/actions";
import { useAddress } from "@/shared/address";
import { Confirmed } from "@/shared/dialog";
import { Choice, LongText, Text, Whole } from "@/shared/fields";
import { dotted, moment, numeric, oneOf, percent, plural, when } from "@/shared/format";
import { Answered, Form, Submit, type Values } from "@/shared/forms";
import { Disclosure, Pager, Panel, Table, Title } from "@/shared/layout";
import { Empty, Loaded, Warnings } from "@/shared/messages";

const SHOWN = 5;
const ALGORITHMS = {
  auto: "The best",
  naive_bayes: "Naive Bayes",
  knn: "Nearest neighbours",
  centroid: "Centroids",
  prtfidf: "Probabilistic TF-IDF",
  svm: "Support vector machine",
};
const TIMES = {
  auto: "The best",
  none: "Not used",
  year: "The year",
  modification: "Terms marked by their time",
  both: "Both",
};

function Guess({ id }: { id: string }) {
  const { corpus } = useAddress();
  const [guess, setGuess] = useState<Schemas["Prediction"] & { asked: Values }>();
  async function predict({ text = "", date = "" }: Values) {
    const [answer] = (await post("~/classifiers/{id}/predictions", { corpus, id }, { documents: [{ text, date }] }))
      .items;
    setGuess(answer && { ...answer, asked: { text, date } });
  }
  return (
    <Form onSubmit={predict}>
      <LongText name="text" label="Text" required />
      <Text name="date" label="Date" required size={10} />
      <Submit>Guess</Submit>
      <Answered to={guess?.asked}>
        {guess?.category ? `Category: ${guess.category}` : `No category. ${guess?.reason}`}
      </Answered>
    </Form>
  );
}

function Classifier({ classifier, version }: { classifier: Schemas["ClassifierInfo"]; version: number }) {
  const here = useAddress();
  const { id, chosen, accuracy } = classifier;
  const asked = { corpus: here.corpus, id };
  const accuracies = [
    accuracy.commonest_category,
    accuracy.without_time,
    accuracy.with_year,
    accuracy.with_modification,
  ];
  const terms = classifier.modified_terms.map((item) => [
    <a key="term" href={here.concordance(`${item.term}*`)}>
      {item.term}
    </a>,
    item.category,
    when(item.date ?? item.year),
    item.ratio.toFixed(1),
  ]);
  const actions = (
    <div class="actions">
      <Button onPress={() => startJob("~/classifiers/{id}/fill", asked)}>Guess the missing categories</Button>
      <Confirmed
        label="Delete"
        question="Delete this classifier?"
        consequence="The documents keep their categories."
        onConfirm={() => remove("~/classifiers/{id}", asked).then(refresh)}
      />
    </div>
  );
  return (
    <Panel
      title={`${ALGORITHMS[chosen.algorithm]}: ${percent(chosen.accuracy)} right`}
      aside={<Allowed>{actions}</Allowed>}
    >
      <p class="quiet">
        {dotted(
          `By cross-validation on ${plural(classifier.documents, "document")}`,
          `time: ${TIMES[chosen.time].toLowerCase()}`,
          moment(classifier.created_at),
        )}
      </p>
      <Warnings texts={[classifier.corpus_version < version && "The corpus has changed since it was trained."]} />
      <p>Categories: {classifier.categories.join(", ")}</p>
      <Table
        headings={["#Always the commonest", "#Without time", "#With the year", "#With marked terms"]}
        rows={[accuracies.map((share) => percent(share))]}
      />
      <Disclosure summary="Stems that changed their category">
        <Table headings={["Stem", "Category", "#From", "#Odds, against all years"]} rows={terms} />
      </Disclosure>
      <Disclosure summary="Guess the category of a text">
        <Guess id={id} />
      </Disclosure>
    </Panel>
  );
}

export function CategoriesPage({ info }: InCorpus) {
  const { corpus, query } = useAddress();
  const classifiers = useGet("~/classifiers", { corpus, limit: SHOWN, cursor: query.cursor });
  function learn(values: Values) {
    const settings = {
      algorithm: oneOf(ALGORITHMS, values.algorithm),
      time: oneOf(TIMES, values.time),
      folds: numeric(values.folds),
    };
    return startJob("~/classifiers", { corpus }, settings);
  }
  return (
    <>
      <Title title="Categories">Learn from the documents that have a category, and guess it for others.</Title>
      <Allowed>
        <Form initial={{ algorithm: "auto", time: "auto" }} onSubmit={learn}>
          <Choice name="algorithm" label="Method" options={ALGORITHMS} />
          <Choice name="time" label="Time" options={TIMES} />
          <Whole name="folds" label="Folds" placeholder="5" min={2} />
          <Submit>Learn</Submit>
        </Form>
      </Allowed>
      <Loaded from={classifiers}>
        {(page) => (
          <>
            {page.total === 0 && <Empty>No classifier is trained yet.</Empty>}
            {page.items.map((item) => (
              <Classifier key={item.id} classifier={item} version={info.version} />
            ))}
            <Pager page={page} size={SHOWN} />
          </>
        )}
      </Loaded>
    </>
  );
}
