-- The relation `selected_sentences` for one bundle, whose number stands in place of `this_bundle`.
select * exclude (bundle) from batch_sentences
where bundle = this_bundle
