<!DOCTYPE ksudoku>
<ksudoku><game><puzzle><graph order='9' type='sudoku' specific-type='Plain'/><values>_jd_f___beg__dc____c__bed__b___j_g__c__e_b__j__e_g___c__jgc__b____bi__gfg___e_ij_</values></puzzle><history><simple-event index='0' value='7'/><simple-event index='18' markers='000010010'/></history></game></ksudoku>
