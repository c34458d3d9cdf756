-- The two groups of Portuguese verbs that Sarmento et al. judged (their Table 1).
select
    'declarative' as word_group,
    unnest(string_split(
        'acrescentar adiantar afirmar alertar anunciar avisar comunicar confessar contar comentar '
        || 'declarar defender destacar dizer esclarecer explicar frisar indicar mencionar nomear '
        || 'responder referir revelar salientar sublinhar', ' '
    )) as word
union all
select
    'psychological' as word_group,
    unnest(string_split(
        'aborrecer adorar agradar amar angustiar assustar atemorizar chatear decepcionar detestar '
        || 'emocionar enternecer entristecer entusiasmar envergonhar fascinar gostar humilhar '
        || 'impressionar intimidar irritar lisonjear orgulhar preocupar ridicularizar', ' '
    )) as word
