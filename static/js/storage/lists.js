export const hasOwnLists = ({ answers, guesses }) => answers.length + guesses.length > 0;
